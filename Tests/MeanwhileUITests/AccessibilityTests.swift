#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct AccessibilityTests {
    let stage = Stage()
    let view: UIView

    init() {
      view = stage.host()
    }

    @Test func isModalOnlyWhileItBlocks() {
      let activity = stage.tracker.begin()
      #expect(view.subviews.map(\.accessibilityViewIsModal) == [true])
      activity.end(.success())
      stage.drawNextFrame()
      #expect(view.subviews.map(\.accessibilityViewIsModal) == [false])
    }

    @Test func speaksItsMessageAndProgress() throws {
      let activity = stage.tracker.begin()
      stage.time.run(to: 300)
      let element = try #require(view.spokenElement)
      #expect(element.accessibilityLabel == "Loading" && element.accessibilityValue == nil)
      activity.update(message: "Uploading")
      activity.update(progress: 0.999)
      stage.time.run(to: 400)
      #expect(element.accessibilityLabel == "Uploading")
      #expect(element.accessibilityValue?.filter(\.isNumber) == "99")
      #expect(element.accessibilityTraits.contains(.updatesFrequently))
      activity.end(.failure("Offline"))
      stage.drawNextFrame()
      #expect(element.accessibilityLabel == "Failed, Offline")
    }

    @Test func takesFocusOnceAndGivesItBack() {
      let button = UIButton()
      Harness.focus = button
      let activity = stage.tracker.begin("Saving")
      Harness.focus = nil
      stage.time.run(to: 300)
      let element = view.spokenElement
      activity.update(message: "Still saving")
      activity.end(.success())
      stage.time.run(to: 317)
      #expect(Harness.focusMoves == [element] && Harness.announcements == ["Done"])
      stage.time.run(to: 9000)
      #expect(Harness.focusMoves == [element, button])
    }

    @Test func aHUDThatDoesNotBlockAnnouncesOnceAndMovesNoFocus() {
      view.loadingStyle.blocksInput = false
      view.loadingStyle.words.loading = "Hold on"
      stage.tracker.show()
      stage.time.run(to: 300)
      stage.tracker.show("More")
      stage.tracker.reset()
      #expect(Harness.announcements == ["Hold on"] && Harness.focusMoves.isEmpty)
    }

    @Test func theHUDOfANewlyBoundTrackerTakesFocusToo() {
      stage.tracker.show()
      stage.time.run(to: 300)
      let busy = stage.time.tracker(.immediate)
      busy.show()
      view.loading = busy
      #expect(Harness.focusMoves.last == view.spokenElement)
    }

    @Test func quickWorkAndAHUDOffScreenAreSilent() async {
      stage.tracker.begin().end()
      view.removeFromSuperview()
      stage.tracker.show()
      stage.time.run(to: 300)
      #expect(Harness.focusMoves.isEmpty && Harness.announcements.isEmpty)
      stage.add(view)
      await nextMainTurn()
      #expect(Harness.focusMoves.count == 1)
    }

    @Test(arguments: [true, false])
    func theEscapeGestureCancels(onPanel: Bool) throws {
      let activity = stage.tracker.begin(onCancel: {})
      stage.time.run(to: 300)
      let target = try #require(onPanel ? view.panel : view.subviews.first)
      #expect(target.accessibilityPerformEscape() && stage.tracker.state.isCancelling)
      #expect(!target.accessibilityPerformEscape())
      activity.end()
    }

    @Test func aLoopIsHeardOnceWithTheMessageThatIsDrawn() {
      view.loadingStyle.playsHaptics = true
      for (step, outcome) in [LoadingOutcome.success(), .failure("Offline"), .success()]
        .enumerated()
      {
        let activity = stage.tracker.begin()
        stage.time.run(to: 400 * (step + 1))
        activity.end(outcome)
      }
      stage.time.run(to: 2000)
      #expect(Harness.announcements == ["Failed, Offline"] && Harness.haptics == [.error])
      #expect(Harness.focusMoves.count == 1)
    }

    @Test func aTrackerWithSeveralHUDsIsHeardAndFeltOnce() {
      for _ in 1...2 { stage.host().loadingStyle.playsHaptics = true }
      stage.tracker.flash(.success("Saved"))
      stage.time.run(to: 2000)
      #expect(Harness.announcements == ["Done, Saved"] && Harness.haptics == [.success])
    }

    @Test func aNewMessageIsSpokenInItsOwnWords() {
      let activity = stage.tracker.begin("Uploading")
      stage.time.run(to: 1000)
      activity.update(message: "Processing")
      stage.time.run(to: 9000)
      #expect(Harness.announcements == ["Processing"])
      activity.end()
    }

    @Test func hapticsAreOffUntilAskedFor() {
      stage.tracker.begin().end(.success())
      stage.time.run(to: 100)
      view.loadingStyle.playsHaptics = true
      #expect(Harness.haptics.isEmpty)
      stage.tracker.flash(.failure())
      stage.tracker.flash(.success())
      stage.time.run(to: 5000)
      stage.tracker.flash("Copied")
      stage.time.run(to: 9000)
      #expect(Harness.haptics == [.error, .success])
    }

    @Test func followsDynamicTypeAndTheAppearance() throws {
      stage.tracker.begin().end(.success("Saved"))
      stage.drawNextFrame()
      let label = try #require(view.messageLabel)
      #expect(label.adjustsFontForContentSizeCategory)
      #expect(label.textColor == .label && view.mark?.tintColor == .label)
    }

    @Test(.enabled(if: Harness.isStandIn), arguments: [true, false])
    func honoursReduceMotionAndReduceTransparency(isReduced: Bool) async throws {
      Harness.setAccessibility(reducesMotion: isReduced, reducesTransparency: isReduced)
      stage.tracker.show()
      stage.time.run(to: 300)
      await Harness.finishAnimations()
      stage.tracker.show("A message that widens the panel")
      #expect(Harness.takeAnimations().isEmpty == isReduced)
      let backdrop = try #require(view.descendants(UIVisualEffectView.self).first)
      #expect(
        (backdrop.effect == nil) == isReduced && (backdrop.backgroundColor != nil) == isReduced)
    }

    @Test func theSameFailureGivenThreeTimesIsHeardAndFeltThreeTimes() {
      view.loadingStyle.playsHaptics = true
      for instant in [0, 900, 1800] {
        stage.time.run(to: instant)
        stage.tracker.flash(.failure("Wrong PIN"))
      }
      stage.time.run(to: 9000)
      #expect(Harness.announcements == Array(repeating: "Failed, Wrong PIN", count: 3))
      #expect(Harness.haptics == [.error, .error, .error])
    }

    #if os(Linux)
    @Test func theCuesReachUIKit() {
      let button = UIButton()
      Harness.useSystemVoiceOver(focus: button)
      view.loadingStyle.playsHaptics = true
      let activity = stage.tracker.begin()
      stage.time.run(to: 300)
      activity.end(.failure("Offline"))
      stage.time.run(to: 9000)
      #expect(Harness.systemPosts.compactMap { $0 as? String } == ["Failed, Offline"])
      #expect(Harness.systemPosts.last as? UIButton === button)
      #expect(Harness.systemHaptics == [.error])
    }
    #endif
  }
}
#endif
