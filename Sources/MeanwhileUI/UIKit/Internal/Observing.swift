#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

// Each of these calls back on the main actor until its result is released.

/// Calls back after each write to an Objective-C property.
///
/// UIKit does not promise key-value observing, though apps widely rely on it. It also changes the
/// object's class at run time, which breaks RxCocoa's `sentMessage`, so it is used sparingly.
@MainActor
func observeProperty<Object: NSObject, Value>(
  _ property: KeyPath<Object, Value>, of object: Object, onChange: @escaping @MainActor () -> Void
) -> Cleanup {
  let observation = object.observe(property, options: []) { _, _ in MainQueue.run(onChange) }
  return Cleanup { observation.invalidate() }
}

/// Calls back when a view gains, loses or reorders subviews.
@MainActor
func observeSubviews(of view: UIView, onChange: @escaping @MainActor () -> Void) -> Cleanup {
  let layer = view.layer
  let observation = layer.observe(\.sublayers, options: []) { _, _ in MainQueue.run(onChange) }
  // A view lets go of its layer before its associated objects, and a layer must outlive its observers.
  return Cleanup { withExtendedLifetime(layer) { observation.invalidate() } }
}

/// Calls back each time the main run loop has done its work and is about to sleep.
///
/// It notices any change that the app made, without touching the app's objects, and never wakes
/// the app by itself.
@MainActor
func observeRunLoop(_ onIdle: @escaping @MainActor () -> Void) -> Cleanup {
  // Before iOS 26, the highest order runs after Core Animation's commit, and so after layout. Since
  // then the commit comes from a run-loop source, so a callback may also find layout still to do
  // (react-native-reanimated#7666).
  let observer = CFRunLoopObserverCreateWithHandler(
    nil, CFRunLoopActivity.beforeWaiting.rawValue, true, CFIndex.max
  ) { _, _ in MainQueue.run(onIdle) }
  CFRunLoopAddObserver(CFRunLoopGetMain(), observer, .commonModes)
  return Cleanup { CFRunLoopObserverInvalidate(observer) }
}

/// Calls back with something read from each notification of a name.
@MainActor
func observeNotification<Value: Sendable>(
  _ name: Notification.Name, reading read: @escaping @Sendable (Notification) -> Value,
  onPost: @escaping @MainActor (Value) -> Void
) -> Cleanup {
  let token = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) {
    let value = read($0)
    MainQueue.run { onPost(value) }
  }
  return Cleanup { NotificationCenter.default.removeObserver(token) }
}

/// Calls back on each notification of a name.
@MainActor
func observeNotification(_ name: Notification.Name, onPost: @escaping @MainActor () -> Void)
  -> Cleanup
{
  observeNotification(name, reading: { _ in }, onPost: { onPost() })
}
#endif
