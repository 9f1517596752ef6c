#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// The system's spinner, for buttons, bar items and cells. It turns whenever it is in a window.
final class Spinner: UIActivityIndicatorView {
  var onLayout: (@MainActor () -> Void)?

  /// Puts the spinner over the middle of a view, until the result is released.
  func center(in view: UIView) -> Cleanup {
    isUserInteractionEnabled = false
    layer.zPosition = 1
    view.addSubview(self)
    pinCenter(to: view)
    return Cleanup { self.removeFromSuperview() }
  }

  /// Gives the spinner its host's style and a VoiceOver label, and starts it.
  ///
  /// The reuse of a cell stops each spinner inside it. So call this in each render, and count a
  /// stopped spinner as a change of the host.
  func start(for renderer: some BuiltInRenderer) {
    color = renderer.style.indicatorColor
    accessibilityLabel = renderer.busyWord
    startAnimating()
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    onLayout?()
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    if window != nil { startAnimating() }
  }
}
#endif
