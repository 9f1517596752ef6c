#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// A clear view that keeps the touches that it gets from the views around it.
///
/// A plain view would pass them up to its superview, and a table would then select a row.
class TouchBlockingView: UIView {
  override init(frame: CGRect) {
    super.init(frame: frame)
    let menuBlocker = ContextMenuBlocker()
    // A button inside this view, such as Cancel, must still get its touches.
    menuBlocker.cancelsTouchesInView = false
    addGestureRecognizer(menuBlocker)
  }

  required init?(coder: NSCoder) { nil }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}
#endif
