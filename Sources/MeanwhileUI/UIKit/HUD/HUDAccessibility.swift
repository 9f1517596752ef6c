#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// Speaks for a HUD or a `LoadingView`, moves VoiceOver's focus and plays haptics.
///
/// `HUDAnnouncer` decides when. This makes UIKit's calls.
@MainActor
final class HUDAccessibility {
  /// The calls that reach the user. Tests replace them, because UIKit keeps no record of them.
  struct System {
    var post: @MainActor (UIAccessibility.Notification, Any?) -> Void = {
      UIAccessibility.post(notification: $0, argument: $1)
    }
    var focusedElement: @MainActor () -> Any? = {
      UIAccessibility.focusedElement(using: .notificationVoiceOver)
    }
    var haptic: @MainActor (_ isFailure: Bool) -> Void = { playHaptic(isFailure: $0) }
  }

  static var system = System()

  /// The view that takes the focus.
  weak var element: UIView?

  private(set) lazy var announcer = HUDAnnouncer { [weak self] in self?.perform($0) }
  private weak var earlierFocus: AnyObject?

  func perform(_ cue: HUDAnnouncer.Cue) {
    switch cue {
    case .rememberFocus:
      earlierFocus = Self.system.focusedElement() as? NSObject
    case .takeFocus:
      Self.system.post(.screenChanged, element)
    case .announce(let text):
      Self.system.post(.announcement, text)
    case .playHaptic(let isFailure):
      Self.system.haptic(isFailure)
    case .returnFocus:
      Self.system.post(.screenChanged, earlierFocus)
    }
  }
}
#endif
