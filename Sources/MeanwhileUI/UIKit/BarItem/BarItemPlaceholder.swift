#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// The view that stands in a busy bar item's place, at the item's size.
///
/// During a delay it shows a copy of the item's title or image, and after that a spinner.
final class BarItemPlaceholder: UIView {
  var onEnterWindow: (@MainActor () -> Void)?

  private let contentCopy = UIButton(type: .system)
  private let hasContentCopy: Bool
  private var spinner: (view: Spinner, removal: Cleanup)?
  private var color: UIColor?

  init(for item: UIBarButtonItem) {
    // A system item, such as Save, tells neither its title nor its size.
    hasContentCopy = item.customView == nil && (item.image != nil || item.title != nil)
    super.init(frame: item.customView?.bounds ?? .zero)
    if item.width > 0 { frame.size.width = item.width }
    keepDesignedSize(priority: UILayoutPriority(999))
    isAccessibilityElement = true
    accessibilityTraits = .button
    accessibilityLabel =
      item.accessibilityLabel ?? item.title ?? item.customView?.accessibilityLabel

    // UIKit does not give an item's size, so the same content laid out again supplies it.
    contentCopy.setImage(item.image, for: .normal)
    contentCopy.setTitle(item.image == nil ? item.title : nil, for: .normal)
    contentCopy.titleLabel?.font = UIFont.systemFont(ofSize: 17)
    contentCopy.isUserInteractionEnabled = false
    addSubview(contentCopy)
    contentCopy.pinEdges(to: self)
  }

  required init?(coder: NSCoder) { nil }

  /// - Parameter color: The colour of the item's content, or `nil` for the bar's tint.
  func show(spinning: Bool, progress: Double?, color: UIColor?) {
    self.color = color
    contentCopy.tintColor = color
    let spins = spinning || !hasContentCopy
    contentCopy.alpha = spins ? 0 : 1
    if spins, spinner == nil {
      let view = Spinner(style: .medium)
      spinner = (view, view.center(in: self))
    }
    if !spins { spinner = nil }
    spinner?.view.show(progress: progress, color: color ?? tintColor)
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    // A window that it has just left may be being freed, and must not be looked for.
    if window != nil { onEnterWindow?() }
  }

  /// A spinner does not follow the tint by itself.
  override func tintColorDidChange() {
    super.tintColorDidChange()
    spinner?.view.show(progress: spinner?.view.progress, color: color ?? tintColor)
  }
}
#endif
