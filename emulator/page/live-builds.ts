import type { ServerEvent } from "./page-data.ts";

/** Follows the server's builds, and finds it again after it has been restarted. */
export function followBuilds(
  serverId: string,
  onNews: (event: ServerEvent) => void,
  onConnection: (isConnected: boolean) => void,
): void {
  let events: EventSource | undefined;
  const connect = (): void => {
    events?.close();
    // A browser allows six connections to a server, so a tab that is out of sight gives its up.
    if (document.hidden) return;
    events = new EventSource("/builds");
    events.onerror = () => onConnection(false);
    events.onmessage = ({ data }) => {
      const event: ServerEvent = JSON.parse(data);
      if (event.serverId !== serverId) return location.reload();
      onConnection(true);
      onNews(event);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
