#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// Fades a view in and out. No state depends on how, or whether, an animation finishes.
@MainActor
final class Fader {
  /// Called when the view has become fully shown or fully hidden.
  var onSettled: @MainActor () -> Void = {}

  private weak var view: UIView?
  private let change: @MainActor (_ isVisible: Bool) -> Void
  private(set) var phase = FadePhase.hidden
  var isShowing: Bool { phase == .appearing || phase == .shown }
  /// Completions come late, early or out of order, so each has a number and only the latest counts.
  private var generation = 0

  /// - Parameter change: What to animate, such as the view's alpha.
  init(view: UIView, change: @escaping @MainActor (Bool) -> Void) {
    (self.view, self.change) = (view, change)
  }

  func fade(toVisible isVisible: Bool) {
    guard let view, isVisible != isShowing else { return }
    phase = isVisible ? .appearing : .disappearing
    generation += 1
    view.isHidden = false
    UIView.animate(
      withDuration: PanelMetrics.fadeDuration, delay: 0,
      options: [.beginFromCurrentState, .allowUserInteraction],
      animations: { [change] in change(isVisible) },
      completion: { [weak self, generation] _ in self?.finish(generation) })
  }

  private func finish(_ finished: Int) {
    guard finished == generation else { return }
    generation += 1
    phase = phase == .appearing ? .shown : .hidden
    view?.isHidden = phase == .hidden
    onSettled()
  }
}
#endif
