#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// Hides a button's content behind a spinner of the same colour, until it is released.
@MainActor
final class ButtonSpinner {
  private weak var button: UIButton?
  private let spinner = Spinner(style: .medium)
  private var spokenValue: PropertyOverride<UIButton, String>?
  private var masks: [PropertyOverride<CALayer, CALayer>] = []
  private var removal: Cleanup?
  private var labelObservation: Cleanup?
  private var chosenColor: UIColor?
  private var drawnColor: UIColor?

  // These are kept, because asking a button with no configuration for its label rewrites the label,
  // and asking for its image view lays the button out.
  private weak var titleLabel: UILabel?
  private weak var subtitleLabel: UILabel?
  private weak var imageView: UIImageView?

  init(in button: UIButton) {
    self.button = button
    findContent()
    // A configured button makes its labels as it lays out, just before the spinner does.
    spinner.onLayout = { [weak self] in
      self?.findContent()
      self?.followContent()
    }
    labelObservation = observeSubviews(of: button) { [weak spinner] in spinner?.setNeedsLayout() }
  }

  /// Whether the spinner was removed or stopped, or the content's colour or spoken value changed.
  var isOutOfDate: Bool {
    spinner.superview !== button || spinner.hasStalled || spokenValue?.isInPlace != true
      || drawnColor != color
  }

  /// - Parameter color: The spinner's colour, or `nil` for that of the content.
  func update(progress: Double?, color: UIColor?, spokenValue words: String) {
    guard let button else { return }
    chosenColor = color
    if spinner.superview !== button {
      removal = nil
      removal = spinner.center(in: button)
    }
    if spokenValue?.value != words {
      spokenValue = PropertyOverride(\.accessibilityValue, of: button, with: words)
    }
    // A button with no value of its own reports its subtitle. Writing that back would freeze it.
    spokenValue?.apply { $0 != button.subtitleLabel?.text && $0 != button.configuration?.subtitle }
    spinner.show(progress: progress, color: self.color)
    followContent()
  }

  private var color: UIColor? {
    let title = titleLabel?.text?.isEmpty == false ? titleLabel : nil
    return chosenColor ?? title?.textColor ?? imageView?.tintColor ?? button?.tintColor
  }

  private func findContent() {
    titleLabel = button?.titleLabel
    subtitleLabel = button?.subtitleLabel
    imageView = button?.imageView
  }

  private func followContent() {
    maskContent()
    guard drawnColor != color else { return }
    drawnColor = color
    spinner.show(progress: spinner.progress, color: drawnColor)
  }

  /// An empty mask changes no state and no size, and UIKit does not reset it as it does `alpha` and
  /// `isHidden`.
  private func maskContent() {
    masks.removeAll { !$0.isInPlace }
    let views: [UIView?] = [titleLabel, subtitleLabel, imageView]
    for layer in views.compactMap({ $0?.layer })
    where !masks.contains(where: { $0.value === layer.mask }) {
      let mask = PropertyOverride(\.mask, of: layer, with: CALayer())
      mask.apply()
      masks.append(mask)
    }
  }
}
#endif
