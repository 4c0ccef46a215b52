import { Hono } from "hono";
import { listCourses } from "~/features/catalogue/courses/list-courses.server";
import { formatLanguages } from "~/features/catalogue/labels";
import { getStats } from "~/features/reports/get-stats.server";
import { notFound } from "~/lib/errors";
import { toRupees } from "~/lib/money";
import { sendContactEnquiry } from "~/workflows/send-enquiry.server";
import type { Environment } from "../../http/environment";
import { accountCalls } from "./account-calls";
import { peopleCalls } from "./people-calls";
import { productCalls } from "./product-calls";
import { reviewCalls } from "./review-calls";
import { getList, getOne, post } from "./wire";

export const backendApi = new Hono<Environment>()
  .get(
    "/courses",
    getList(listCourses, (course, absolute) => ({
      id: course.id,
      title: course.title,
      category: course.category,
      language: formatLanguages(course.languages),
      tutor: course.tutorName,
      price: toRupees(course.pricePaise),
      short_desc: course.summary,
      desc: course.description,
      thumbnail: absolute(course.picture ?? course.cover),
      large_img: absolute(course.picture ?? course.cover),
      coming_soon: course.comingSoon,
    })),
  )
  .get("/stats", getOne(getStats))
  .post(
    "/contact",
    post(sendContactEnquiry, {
      names: { interest: "intrestedIn", message: "query" },
      reply: ({ message }) => ({ message }),
    }),
  )
  .route("/", productCalls)
  .route("/", reviewCalls)
  .route("/", accountCalls)
  .route("/", peopleCalls)
  .all("*", () => {
    throw notFound();
  });
