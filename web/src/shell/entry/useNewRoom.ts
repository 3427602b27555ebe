import { useRef } from "preact/hooks";
import { createRoom } from "../../net/http";
import { keepToken } from "../../net/tokens";
import { toast } from "../../ui/toast";
import { go } from "../route";
import { reason } from "./notices";
import { createWithPassword } from "./PasswordSheet";
import { setTabRole, type TabRole } from "./tabRole";

/** The function makes a room and goes to its page. It gives the code, or null on a failure or a double tap. */
export function useNewRoom(tabRole: TabRole = null): () => Promise<string | null> {
  const busy = useRef(false);
  return async () => {
    if (busy.current) return null;
    busy.current = true;
    const unasked = await createRoom();
    const answer = !unasked.ok && unasked.code === "wrong_password" ? await createWithPassword() : unasked;
    busy.current = false;
    if (!answer) return null;
    if (!answer.ok) {
      toast(reason(answer));
      return null;
    }
    const { code, token } = answer.value;
    // In this order, because the history entry keeps the token where storage is blocked.
    go(`rooms/${code}`);
    keepToken(code, token);
    setTabRole(tabRole);
    return code;
  };
}
