#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

#if canImport(UIKit.UIGestureRecognizerSubclass)
import UIKit.UIGestureRecognizerSubclass
#endif

/// Keeps a touch that is held on its view from opening the context menu of a view further out.
///
/// The menu's recognizer does not cancel touches, so UIKit never asks the touched view whether it
/// may begin. A long press of ours would not help, because a menu makes other long presses wait for
/// it. Instead, the menu's recognizer needs this one to fail, and this one succeeds on touch-down.
final class ContextMenuBlocker: UIGestureRecognizer {
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .possible { state = .ended }
  }

  override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
    // The touched view decides on a recognizer that cancels touches. No tap or drag opens a menu.
    if other.cancelsTouchesInView || other is UITapGestureRecognizer { return false }
    guard !(other is UIPanGestureRecognizer), let view else { return false }
    return other.view?.isDescendant(of: view) == false
  }

  /// Succeeding would otherwise end every other gesture, such as the drag that scrolls a list.
  override func canPrevent(_ other: UIGestureRecognizer) -> Bool { false }
}
#endif
