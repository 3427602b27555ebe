/** The routes for whoever started the server. */
import { type Answer, request } from "../../net/http";
import { computerSecret, dropComputerSecret } from "../../net/tokens";
import { toast } from "../../ui/toast";
import { reason } from "../entry/notices";

export async function computerRequest<T>(path: string, method = "GET"): Promise<Answer<T>> {
  const token = computerSecret.peek() ?? undefined;
  const answer = await request<T>(`api/computer${path}`, { method, token });
  // It was another server's, or has been replaced.
  if (!answer.ok && answer.code === "not_this_computer") dropComputerSecret(token);
  return answer;
}

/** Null after a failure, which it has told of. */
export async function computerCommand<T = object>(
  path: string,
  method: "POST" | "DELETE",
): Promise<T | null> {
  const answer = await computerRequest<T>(path, method);
  if (!answer.ok) toast(reason(answer));
  return answer.ok ? answer.value : null;
}
