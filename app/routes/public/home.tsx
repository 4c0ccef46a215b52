import { CategoryCards } from "~/features/content/home/category-cards";
import { chooseRatings } from "~/features/content/home/choose-ratings.server";
import { Counters } from "~/features/content/home/counters";
import { FeaturedCourse } from "~/features/content/home/featured-course";
import { getHomePage } from "~/features/content/home/get-home-page.server";
import { GetInTouch } from "~/features/content/home/get-in-touch";
import { Hero } from "~/features/content/home/hero";
import { HomeMeta } from "~/features/content/home/home-meta";
import { Invitation } from "~/features/content/home/invitation";
import { LifeTiles } from "~/features/content/home/life-tiles";
import { PopularCourses } from "~/features/content/home/popular-courses";
import { Questions } from "~/features/content/home/questions";
import { Partners, Works } from "~/features/content/home/showcases";
import { getStats } from "~/features/reports/get-stats.server";
import { getRatings } from "~/features/reviews/get-ratings.server";
import { load } from "~/platform/pages";
import { useSite } from "../site/use-site";
import type { Route } from "./+types/home";

export async function loader(args: Route.LoaderArgs) {
  const page = await load(args, getHomePage);
  const ratings = chooseRatings(page, await load(args, getRatings));
  return { page, ratings, stats: await load(args, getStats) };
}

export default function Home({ loaderData: { page, ratings, stats } }: Route.ComponentProps) {
  const { company } = useSite();
  const { whatsapp } = company;
  const { video, hero = { phrases: [company.name], lead: company.tagline } } = page;
  return (
    <>
      <HomeMeta meta={page.meta} company={company} />
      <Hero {...hero} video={video} rating={ratings.overall} whatsapp={whatsapp} />
      <Counters stats={stats} />
      <PopularCourses tabs={page.popular} ratings={ratings} video={video} whatsapp={whatsapp} />
      <CategoryCards categories={page.categories} ratings={ratings} whatsapp={whatsapp} />
      {page.featured && <FeaturedCourse course={page.featured} />}
      {page.invitation && <Invitation {...page.invitation} />}
      <LifeTiles tiles={page.tiles} />
      <Questions faqs={page.faqs} />
      <Partners partners={page.partners} partnersPanel={page.partnersPanel} />
      <Works works={page.works} />
      <GetInTouch company={company} />
    </>
  );
}
