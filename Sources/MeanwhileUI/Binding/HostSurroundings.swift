#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// A `UIHostingController`, whose view supports no subviews of ours (FloatingPanel#688).
protocol SwiftUIHosting {}

/// Tells a tracker what the user can see of one UIKit host, and what lies round it.
///
/// The tracker uses that to decide where a message goes.
@MainActor
final class HostSurroundings: MessageHost {
  private weak var host: AnyObject?
  private weak var renderer: (any LoadingRenderer)?
  private weak var tracker: LoadingTracker?
  private weak var lastWindow: UIWindow?

  init(of host: AnyObject, renderer: (any LoadingRenderer)?) {
    self.host = host
    self.renderer = renderer
  }

  /// Answers for the host until the result is released.
  func join(_ newTracker: LoadingTracker) -> Cleanup {
    // This is the old tracker's last chance to learn where its host was.
    noteWindow()
    tracker = newTracker
    if let lastWindow { newTracker.remember(WindowHUD(lastWindow)) }
    return newTracker.addMessageHost(self)
  }

  /// Notes the host's window while the host is in it, for a message that comes after it has left.
  ///
  /// - Parameter tellingController: Whether the controller round the host notes it too. The work
  ///   may flash on that controller once it has been popped, and never have used it before.
  func noteWindow(tellingController: Bool = false) {
    guard let window = view?.window else { return }
    remember(window)
    if tellingController { controller?.binding.surroundings.remember(window) }
  }

  func shows(_ notice: Notice) -> Bool {
    (renderer as? any BuiltInRenderer)?.shows(notice) ?? (renderer?.drawsFlashes == true)
  }

  var controllerTracker: LoadingTracker? {
    // A spinner or a progress bar hides itself when it has no work, and its place can still be seen.
    let place = view?.isHidden == true ? view?.superview : view
    guard place?.canBeSeen == true, let controller, controller.viewIfLoaded?.canBeSeen == true
    else {
      return nil
    }
    return controller.loading
  }

  var messageWindow: (any MessageWindow)? {
    let ownController = host as? UIViewController ?? view?.enclosingControllers.first
    return (view?.window ?? ownController?.windowWhileCovered).map { WindowHUD($0) }
  }

  private func remember(_ window: UIWindow) {
    lastWindow = window
    tracker?.remember(WindowHUD(window))
  }

  /// The view that stands for the host. A bar item has none of its own.
  private var view: UIView? {
    guard let item = host as? UIBarButtonItem else { return Self.view(of: host) }
    return item.customView?.window != nil ? item.customView : Self.view(of: item.target)
  }

  /// The object itself if it is a view, or a controller's view if that has been loaded.
  static func view(of object: AnyObject?) -> UIView? {
    (object as? UIViewController)?.viewIfLoaded ?? object as? UIView
  }

  /// The nearest controller round the host that can have a HUD.
  private var controller: UIViewController? {
    let nearest = view?.enclosingControllers.first { $0 !== host && !($0 is any SwiftUIHosting) }
    // A view in a navigation bar belongs to the screen below it. Under a large title, UIKit puts
    // the refresh control there too.
    guard let top = (nearest as? UINavigationController)?.topViewController else { return nearest }
    return top === host || top is any SwiftUIHosting ? nearest : top
  }
}

/// A window, as the outermost place for a message.
struct WindowHUD: MessageWindow {
  private weak var window: UIWindow?

  init(_ window: UIWindow) {
    self.window = window
  }

  var activeTracker: LoadingTracker? {
    guard let binding = window?.existingBinding, binding.drawsMessages,
      let tracker = binding.boundTracker
    else { return nil }
    return binding.isAssigned || !tracker.currentState.isIdle ? tracker : nil
  }

  var fallbackTracker: LoadingTracker? { window?.loading }
}
#endif
