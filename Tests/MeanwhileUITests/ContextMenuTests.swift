#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

#if canImport(UIKit.UIGestureRecognizerSubclass)
import UIKit.UIGestureRecognizerSubclass
#endif

extension UI {
  /// No test can hold a finger down, so these ask the recognizers what UIKit would ask them.
  @MainActor struct ContextMenuTests {
    let stage = Stage()
    let list = UIView()
    let button = UIButton(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
    /// Like the recognizer behind a context menu, it does not cancel touches.
    let menu = UIGestureRecognizer()

    init() {
      menu.cancelsTouchesInView = false
      stage.add(list).addGestureRecognizer(menu)
      list.addSubview(button)
    }

    /// Makes the list or its button busy, and returns the recognizer that a touch on it then meets.
    func blocker(underHUD: Bool) throws -> UIGestureRecognizer {
      let host: UIView = underHUD ? list : button
      host.loading = stage.tracker
      stage.tracker.show()
      let recognizers = list.touched?.gestureRecognizers
      return try #require(recognizers?.first { !($0 is UIPanGestureRecognizer) })
    }

    @Test(arguments: [true, false])
    func aMenuOpensOnlyIfTheBlockerFails(underHUD: Bool) throws {
      let blocker = try blocker(underHUD: underHUD)
      #expect(blocker.isEnabled)
      #expect(blocker.shouldBeRequiredToFail(by: menu))
      #expect(list.touched?.gestureRecognizerShouldBegin(blocker) == true)
    }

    @Test(.enabled(if: Harness.isStandIn), arguments: [true, false])
    func theBlockerSucceedsOnTouchDown(underHUD: Bool) throws {
      let blocker = try blocker(underHUD: underHUD)
      blocker.touchesBegan([], with: UIEvent())
      #expect(blocker.state == .ended)
    }

    @Test(arguments: [true, false], [true, false])
    func tapsAndDragsFurtherOutAreLeftAlone(underHUD: Bool, isDrag: Bool) throws {
      let blocker = try blocker(underHUD: underHUD)
      let other: UIGestureRecognizer = isDrag ? UIPanGestureRecognizer() : UITapGestureRecognizer()
      other.cancelsTouchesInView = false
      stage.window.addGestureRecognizer(other)
      #expect(!blocker.shouldBeRequiredToFail(by: other))
      #expect(!blocker.canPrevent(other))
    }

    @Test func aGestureThatUIKitAsksTheViewAboutIsLeftToTheView() throws {
      let pinch = UIGestureRecognizer()
      stage.window.addGestureRecognizer(pinch)
      #expect(try !blocker(underHUD: true).shouldBeRequiredToFail(by: pinch))
    }

    @Test func cancelKeepsItsTouchesAndItsGesturesHoweverLongItIsHeld() throws {
      let blocker = try blocker(underHUD: true)
      let activity = stage.tracker.begin(onCancel: {})
      stage.time.run(to: 300)
      let (cancel, press) = (try #require(list.cancelButton), UIGestureRecognizer())
      press.cancelsTouchesInView = false
      cancel.addGestureRecognizer(press)
      #expect(cancel.canBeTapped)
      #expect(!blocker.cancelsTouchesInView)
      #expect(!blocker.shouldBeRequiredToFail(by: press))
      activity.end()
    }
  }
}
#endif
