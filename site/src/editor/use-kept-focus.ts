import { useLayoutEffect } from 'preact/hooks';

const isUsable = (element: HTMLElement): boolean =>
  element.checkVisibility() && !element.matches(':disabled');

/**
 * When the focused control goes, a browser sends the keyboard back to the top of the page. This hands the focus to the
 * nearest group that held the control. Not to a neighbour, which a repeated key would press.
 */
export function useKeptFocus(): void {
  useLayoutEffect(() => {
    let path: HTMLElement[] = [];

    function onFocusIn(event: FocusEvent): void {
      path = event.composedPath().filter((each) => each instanceof HTMLElement);
    }
    function restore(): void {
      const [focused, ...holders] = path;
      const isLost = document.activeElement === document.body || document.activeElement === focused;
      if (!focused || !isLost || isUsable(focused)) return;
      const group = holders.find(
        (each) => each.matches('fieldset, section, form, [role=group], #editor') && isUsable(each),
      );
      if (!group) return;
      group.tabIndex = -1;
      group.focus({ preventScroll: true });
    }

    // A field commits as the focus leaves it, so the check waits until the focus has arrived.
    const changes = new MutationObserver(() => setTimeout(restore));
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled', 'hidden', 'open'],
    });
    addEventListener('focusin', onFocusIn);
    return () => {
      changes.disconnect();
      removeEventListener('focusin', onFocusIn);
    };
  }, []);
}
