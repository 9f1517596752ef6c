#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct HUDBlockingTests {
    let stage = Stage()

    @Test func everyCornerOfTheHostIsBlockedAndNothingOutsideIt() {
      let view = stage.host(UIView(frame: CGRect(x: 20, y: 100, width: 300, height: 400)))
      stage.tracker.show()
      #expect(view.subviews.map(\.frameInWindow) == [view.frame])
    }

    @Test func blocksFromTheFirstInstantWithOneClearView() {
      let view = stage.host()
      let before = Harness.viewCount
      stage.tracker.show()
      #expect(view.subviews.count == 1 && view.touched === view.subviews.first)
      #expect(view.subviews.first?.backgroundColor == nil)
      stage.time.run(to: 299)
      #expect(view.descendants(UIView.self).count == 1)
      if Harness.isStandIn { #expect(Harness.viewCount - before <= 1) }
      stage.tracker.hide()
      #expect(view.subviews.isEmpty)
      if Harness.isStandIn { #expect(Harness.takeAnimations().isEmpty) }
    }

    @Test func blocksThroughTheLingerAndNeverThroughAnOutcomeOrAFade() {
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 300)
      stage.tracker.hide()
      #expect(view.touched !== view)
      stage.time.run(to: 800)
      #expect(view.panel != nil && view.touched === view)
      stage.tracker.begin().end(.success())
      stage.drawNextFrame()
      #expect(view.mark != nil && view.touched === view)
    }

    @Test func blockingIsAChoiceAlsoMidLoad() {
      let table = stage.host(UITableView())
      table.loadingStyle.blocksInput = false
      stage.tracker.show()
      #expect(table.touched === table)
      stage.time.run(to: 300)
      #expect(table.spinners.count == 1 && table.touched === table)
      table.loadingStyle.blocksInput = true
      #expect(table.touched !== table)
    }

    @Test(.enabled(if: Harness.isStandIn))
    func anInterruptedFadeLeavesNothing() {
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 1000)
      stage.tracker.hide()
      stage.time.run(to: 2000)
      for completion in Harness.takeAnimations() { completion(false) }
      #expect(view.subviews.isEmpty)
    }

    @Test(.enabled(if: Harness.isStandIn), arguments: [100, 300])
    func aStaleFadeOutDoesNotRemoveNewWork(arrival: Int) {
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 1000)
      stage.tracker.hide()
      stage.time.run(to: 2000)
      let stale = Harness.takeAnimations()
      stage.tracker.show()
      stage.time.run(to: 2000 + arrival)
      for completion in stale { completion(true) }
      #expect(view.touched !== view)
      stage.time.run(to: 2300)
      #expect(view.spinners.count == 1)
    }

    @Test func theHostHearsNeitherTouchesNorItsOwnGestures() throws {
      final class Listening: UIView {
        var heard = 0
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { heard += 1 }
      }
      let view = stage.host(Listening())
      let (own, outer) = (
        UITapGestureRecognizer(),
        UITapGestureRecognizer()
      )
      view.addGestureRecognizer(own)
      stage.window.addGestureRecognizer(outer)
      stage.tracker.show()
      let blocker = try #require(view.touched)
      blocker.touchesBegan([], with: nil)
      #expect(view.heard == 0)
      #expect(
        !blocker.gestureRecognizerShouldBegin(own) && blocker.gestureRecognizerShouldBegin(outer))
    }

    @Test func aSiblingThatAlwaysReturnsToTheFrontTakesNoTapsAndStartsNoContest() async {
      let view = stage.host()
      let button = UIButton(frame: view.bounds)
      view.addSubview(button)
      stage.tracker.show()
      for pass in 1...3 {
        view.bringSubviewToFront(button)
        await Harness.finishRunLoop()
        #expect(!button.canBeTapped && (view.subviews.last === button) == (pass > 1))
      }
      stage.tracker.hide()
      #expect(button.canBeTapped)
    }

    @Test(arguments: [true, false])
    func aHostThatTakesNoTouchesStillBlocksAndOffersCancel(blocks: Bool) throws {
      let image = stage.host(UIImageView())
      image.loadingStyle.blocksInput = blocks
      let activity = stage.tracker.begin(onCancel: {})
      #expect((image.touched != nil) == blocks)
      stage.time.run(to: 300)
      #expect(try #require(image.cancelButton).canBeTapped)
      activity.end(.success())
      stage.drawNextFrame()
      #expect(!image.isUserInteractionEnabled)
    }

    @Test(arguments: [true, false], [true, false])
    func aCancelThatCanBeSeenCanBeTappedThroughAnotherHUD(isNested: Bool, isVisible: Bool) throws {
      let screen = Screen()
      stage.window.rootViewController = screen
      screen.loading = stage.tracker
      let activity = stage.tracker.begin("Exporting\nyour\nlibrary", onCancel: {})
      stage.time.run(to: 300)
      let cancel = try #require(screen.view.cancelButton)
      let other: UIView = isNested ? stage.window : screen.view
      other.loading = stage.time.tracker(isVisible ? .immediate : .standard)
      other.loading.show()
      #expect(cancel.canBeTapped)
      #expect(stage.window.hitTest(CGPoint(x: 5, y: 400), with: nil) === other.subviews.last)
      activity.end()
    }

    @Test func theBackSwipeIsRefusedOnlyUnderAHUDOverTheWholeScreen() throws {
      let (screen, part) = (
        Screen(), LoadableView(frame: CGRect(x: 0, y: 0, width: 99, height: 99))
      )
      let stack = UINavigationController(rootViewController: screen)
      stage.window.rootViewController = stack
      stage.window.layoutIfNeeded()
      screen.view.addSubview(part)
      let swipe = try #require(stack.interactivePopGestureRecognizer)
      part.showLoadingView()
      #expect(try #require(part.touched).gestureRecognizerShouldBegin(swipe))
      screen.showLoadingView()
      #expect(try !#require(screen.view.touched).gestureRecognizerShouldBegin(swipe))
    }

    @Test func scrollingIsHeldOnlyWhileBlockedAndItsSettingIsNeverTouched() throws {
      let table = stage.host(UITableView())
      let activity = stage.tracker.begin()
      let blocker = try #require(table.touched)
      #expect(
        !blocker.gestureRecognizerShouldBegin(table.panGestureRecognizer) && table.isScrollEnabled)
      let pan = try #require(blocker.gestureRecognizers?.first { $0 is UIPanGestureRecognizer })
      #expect(pan.isEnabled)
      activity.end(.success())
      #expect(table.touched === table)
      #expect(!pan.isEnabled)
    }

    @Test func anEffectViewsGesturesAreRefusedToo() throws {
      let effect = stage.host(UIVisualEffectView(effect: nil))
      let tap = UITapGestureRecognizer()
      effect.addGestureRecognizer(tap)
      stage.tracker.show()
      #expect(try !#require(effect.touched).gestureRecognizerShouldBegin(tap))
    }
  }
}
#endif
