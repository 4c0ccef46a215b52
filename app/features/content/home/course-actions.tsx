import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { ChatLink } from "~/features/company/components/chat-link";

interface CourseActionsProps {
  course: { id: number; title: string };
  whatsapp: string;
  className?: string;
}

export function CourseActions({ course: { id, title }, whatsapp, className }: CourseActionsProps) {
  return (
    <div className={`relative flex flex-wrap gap-2 *:grow *:px-4 ${className ?? ""}`}>
      <EnquireLink item={{ kind: "course", id, title }} />
      <ChatLink whatsapp={whatsapp} about={title} />
    </div>
  );
}
