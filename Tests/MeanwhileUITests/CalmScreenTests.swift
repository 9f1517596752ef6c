#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  /// The screen stays calm while work comes and goes quickly.
  @MainActor struct CalmScreenTests {
    let stage = Stage()
    let view: UIView

    init() {
      view = stage.host()
    }

    @Test(arguments: [true, false])
    func aLoopOfShortJobsDrawsAtMostSixtyChangesASecondAndTheLast(hasOutcomes: Bool) {
      var drawn: [[String]] = []
      func look() {
        let texts = view.descendants(UILabel.self).compactMap(\.text)
        if texts != drawn.last { drawn.append(texts) }
      }
      for job in 1...1300 {
        // The second that is counted begins when the HUD has appeared.
        if job == 301 { drawn = [] }
        let activity = stage.tracker.begin("File \(job)")
        look()
        stage.time.run(to: job)
        activity.end(hasOutcomes ? .success("Copied \(job)") : nil)
        look()
      }
      #expect((50...60).contains(drawn.count))
      #expect(!drawn.joined().contains { $0.hasPrefix("Copied") })
      stage.drawNextFrame()
      #expect(view.texts == [hasOutcomes ? "Copied 1300" : "File 1300"])
    }

    @Test func aButtonsSpinnerGoesOnTurningBetweenStepsThatHaveOutcomes() {
      let button = stage.host(UIButton())
      let step = stage.tracker.begin()
      stage.time.run(to: 1000)
      let spinners = button.spinners
      step.end(.success())
      stage.tracker.show()
      #expect(spinners.count == 1)
      #expect(button.spinners == spinners)
    }

    @Test func anInlineSpinnerGoesWhenItsWorkDoes() {
      view.loadingStyle = .inline
      stage.tracker.show()
      stage.time.run(to: 320)
      #expect(view.spinners.count == 1)
      stage.tracker.hide()
      #expect(view.spinners.isEmpty)
    }

    @Test func aBarLingersFullAfterWorkThatSucceeded() {
      view.loadingStyle.progressShape = .bar
      let activity = stage.tracker.begin()
      stage.time.run(to: 300)
      activity.update(progress: 0.75)
      activity.end()
      #expect(view.showing(UIProgressView.self).map(\.progress) == [1])
    }

    @Test func cancelStaysUnderAStreamOfFailures() throws {
      let activity = stage.tracker.begin(onCancel: {})
      for second in 1...5 {
        stage.time.run(to: 1000 * second)
        stage.tracker.flash(.failure("Offline"))
        #expect(view.cancelButton?.canBeTapped == true)
      }
      try #require(view.cancelButton).sendActions(for: .touchUpInside)
      #expect(stage.tracker.state.isCancelling)
      activity.end()
    }

    @Test(arguments: [HostKind.view, .loadingView])
    func aPanelsSpinnerThatTheReuseOfACellStoppedTurnsAgain(kind: HostKind) async throws {
      let host = stage.add(try #require(Host(kind).view))
      host.loading = stage.time.tracker(.immediate)
      host.loading.show()
      await Harness.finishAnimations()
      try #require(host.spinners.first).stopAnimating()
      await Harness.finishRunLoop()
      #expect(host.spinners.count == 1)
    }

    @Test(.enabled(if: Harness.isStandIn))
    func thePanelOnAScrollViewFollowsItsSafeArea() async throws {
      let screen = UITableViewController(style: .plain)
      stage.window.rootViewController = screen
      screen.loading = stage.time.tracker(.immediate)
      screen.loading.show()
      let panel = try #require(screen.view.panel)
      let before = panel.frameInWindow.midY
      await Harness.finishAnimations()
      screen.additionalSafeAreaInsets.top = 200
      await Harness.finishRunLoop()
      #expect(panel.frameInWindow.midY == before + 100)
    }
  }
}
#endif
