#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// The system's spinner, or a ring in its place for known progress. Buttons, bar items and cells
/// use it. It turns whenever it is in a window.
final class Spinner: UIActivityIndicatorView {
  var onLayout: (@MainActor () -> Void)?

  private var ring: RingView?
  var progress: Double? { ring?.progress }

  /// Whether it should turn and does not. The reuse of a cell stops each spinner inside it.
  var hasStalled: Bool { ring == nil && !isAnimating }

  /// Puts the spinner over the middle of a view, until the result is released.
  func center(in view: UIView) -> Cleanup {
    isUserInteractionEnabled = false
    layer.zPosition = 1
    view.addSubview(self)
    pinCenter(to: view)
    return Cleanup { self.removeFromSuperview() }
  }

  /// Starts the spinner, or shows the ring. A further change of progress only redraws the ring.
  func show(progress: Double?, color tint: UIColor?) {
    accessibilityValue = progress?.spokenPercentage
    guard let progress else {
      ring.take()?.removeFromSuperview()
      color = tint
      return startAnimating()
    }
    if ring == nil {
      // The spinner stays, unseen, so that its host keeps its size.
      (hidesWhenStopped, color) = (false, .clear)
      stopAnimating()
      (isHidden, isAccessibilityElement) = (false, true)
      let view = RingView(frame: bounds)
      (ring, view.autoresizingMask) = (view, [.flexibleWidth, .flexibleHeight])
      addSubview(view)
    }
    ring?.color = tint ?? .secondaryLabel
    ring?.progress = progress
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    onLayout?()
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    if window != nil, ring == nil { startAnimating() }
  }
}
#endif
