#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

extension UIView {
  /// The controllers whose views are this one or contain it, from the inside out.
  ///
  /// The responder chain would not do, because it leads on from a sheet to the screen under it.
  var enclosingControllers: [UIViewController] { ancestry.compactMap(\.owningController) }

  /// Whether the middle of this view is in a window, on the frontmost screen, and not hidden.
  var canBeSeen: Bool {
    guard let window, !ancestry.contains(where: \.isHidden) else { return false }
    if self === window { return true }
    let middle = convert(CGPoint(x: bounds.midX, y: bounds.midY), to: window as UIView?)
    guard window.bounds.contains(middle) else { return false }

    let controllers = enclosingControllers
    if controllers.contains(where: \.isLeavingScreen) { return false }
    // A view that was added straight to the window is covered along with the root controller.
    let presenters =
      controllers.isEmpty ? [window.rootViewController].compactMap { $0 } : controllers
    return presenters.allSatisfy { presenter in
      guard let presented = presenter.presentedViewController else { return true }
      return presented.isBeingDismissed || controllers.contains(presented)
    }
  }

  /// Whether a notice on this view would lie under the panel of a controller or window round it.
  func isUnderAnotherHUD(_ notice: Notice, of tracker: LoadingTracker?) -> Bool {
    let outerHosts: [(any LoadingHost)?] = enclosingControllers + [self === window ? nil : window]
    return outerHosts.contains { host in
      guard let binding = host?.existingBinding, binding.drawsMessages,
        let outer = binding.boundTracker, outer !== tracker
      else { return false }
      let state = outer.currentState.forHUD
      guard let rival = state.notice else { return state.showsWork }
      // A newer message may cover this one, but only a failure may cover a failure.
      let rivalIsNewer = notice.route == .shown
      return !rivalIsNewer
        || (notice.outcome?.isFailure == true && rival.outcome?.isFailure != true)
    }
  }

  private var ancestry: [UIView] { Array(sequence(first: self, next: { $0.superview })) }

  /// The controller whose view this is, if there is one.
  ///
  /// SwiftUI puts a responder of its own between a hosting view and its controller.
  private var owningController: UIViewController? {
    guard let next else { return nil }
    let responders = sequence(first: next, next: { $0.next })
    return responders.first { $0 is UIView || $0 is UIViewController } as? UIViewController
  }
}

extension UIViewController {
  /// The window of a screen that UIKit has taken out of it, under a push, a tab or a full-screen
  /// presentation. It is `nil` for a screen that has yet to appear.
  var windowWhileCovered: UIWindow? {
    let navigation = parent as? UINavigationController
    let isArriving =
      navigation?.topViewController === self && navigation?.viewIfLoaded?.window != nil
    guard isViewLoaded, !isArriving else { return nil }
    let family = Array(sequence(first: self, next: { $0.parent })) + [frontmostPresented]
    return family.lazy.compactMap { $0.viewIfLoaded?.window }.first
  }

  /// Whether the controller is sliding away. Its view stays in the window until that is over.
  fileprivate var isLeavingScreen: Bool {
    guard let navigation = parent as? UINavigationController else { return isBeingDismissed }
    return navigation.topViewController !== self
  }

  fileprivate var frontmostPresented: UIViewController {
    presentedViewController?.frontmostPresented ?? self
  }
}
#endif
