import { useRef, useState } from "preact/hooks";
import { asApiError, type ApiError } from "./client.js";

export interface Action {
  isBusy: boolean;
  error: ApiError | undefined;
  /** Does nothing while the last call is under way, so a double click acts once. */
  run: (work: () => Promise<void>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: ApiError }>({ isBusy: false });
  const isUnderWay = useRef(false);
  return {
    isBusy: state.isBusy,
    error: state.error,
    run(work) {
      if (isUnderWay.current) return;
      isUnderWay.current = true;
      setState({ isBusy: true });
      void work()
        .then(() => undefined, asApiError)
        .then((error) => {
          isUnderWay.current = false;
          setState({ isBusy: false, error });
        });
    },
  };
}
