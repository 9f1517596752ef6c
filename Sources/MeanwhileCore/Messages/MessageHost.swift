/// Something that draws a tracker, and can say what the user sees of it. `MessageRouter` asks.
@MainActor
package protocol MessageHost: AnyObject {
  /// Whether the user would see the whole of the notice on this host.
  func shows(_ notice: Notice) -> Bool

  /// The tracker of the nearest controller round the host, if both of them can be seen.
  var controllerTracker: LoadingTracker? { get }

  /// The window that the host is in now, if any.
  var messageWindow: (any MessageWindow)? { get }
}

/// The outermost place in which a message can be shown. It retains no window and no tracker.
@MainActor
package protocol MessageWindow {
  /// The window's tracker, if the app has assigned one or its HUD is up already.
  var activeTracker: LoadingTracker? { get }

  /// The tracker to use when nothing else is left, or `nil` if the window has gone.
  var fallbackTracker: LoadingTracker? { get }
}

/// The window that a tracker's hosts were last in. All the trackers of a group share one, so that
/// a row which has never had a cell can still say that it failed.
@MainActor
final class WindowMemory {
  var window: (any MessageWindow)?

  nonisolated init() {}
}
