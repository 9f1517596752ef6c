#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// Lies over a busy control and takes its taps, until it is released.
///
/// Turning the control's interaction off would change the app's own state, and would let the tap
/// through to the row behind. A drag that starts on the cover still scrolls that row's list.
@MainActor
final class TapCover {
  private final class CoverView: TouchBlockingView {
    /// The control has accepted the point already, and its touch area may exceed its bounds.
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { true }

    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
      if gestureRecognizer.view === self { return true }
      return gestureRecognizer is UIPanGestureRecognizer && gestureRecognizer.view !== superview
    }
  }

  private let view: UIView
  private let removal: Cleanup
  private let interactionLock: Cleanup?

  init(over control: UIView) {
    let view = CoverView(frame: control.bounds)
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    control.contentContainer.addSubview(view)
    self.view = view
    removal = Cleanup { view.removeFromSuperview() }
    // A subclass that enlarges its touch area in `hitTest` often never asks its subviews. It does
    // respect its own interaction flag.
    let middle = CGPoint(x: control.bounds.midX, y: control.bounds.midY)
    let skipsCover = control.hitTest(middle, with: nil) === control
    interactionLock =
      skipsCover ? lockProperty(\.isUserInteractionEnabled, of: control, to: false) : nil
  }

  func isOver(_ control: UIView) -> Bool { view.superview === control.contentContainer }
}
#endif
