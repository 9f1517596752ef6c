#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  /// Drawing runs the app's code, and that code may do anything.
  @MainActor struct ReentrancyTests {
    final class Hook: Loadable {
      var onHide: @MainActor () -> Void = {}
      func showLoadingView() {}
      func hideLoadingView() { onHide() }
    }

    let stage = Stage()

    @Test(arguments: [true, false])
    func aRendererMayAssignItsTrackerOrSetItsStyleEachTime(assigns: Bool) {
      final class Restless: UIView, LoadingRenderer {
        var onRender: @MainActor (Restless) -> Void = { _ in }
        var states: [LoadingState] = []

        func render(_ state: LoadingState) {
          states.append(state)
          // The limit makes a loop fail the test, and not hang it.
          if states.count < 100 { onRender(self) }
        }
      }
      let view = Restless()
      view.onRender = { [tracker = stage.tracker] in
        if assigns { $0.loading = tracker } else { $0.loadingStyle.dimming = 0 }
      }
      view.loading = stage.tracker
      stage.tracker.show()
      #expect(view.states == [.idle, .idle, .waiting, .waiting])
    }

    @Test func hidingOnAHostThatNeverLoadedMakesNothing() {
      let screen = Screen()
      screen.hideLoadingView()
      #expect(!Harness.hasBinding(screen))
    }

    @Test func anObserverMayHideOrRebindDuringAShow() {
      for rebinds in [true, false] {
        let view = stage.host(LoadableView())
        let observation = stage.tracker.observe { state in
          guard state.isLoading else { return }
          if rebinds { view.loading = LoadingTracker() } else { view.hideLoadingView() }
        }
        view.showLoadingView()
        #expect(!stage.tracker.state.isLoading && view.subviews.isEmpty)
        withExtendedLifetime(observation) {}
      }
    }

    @Test func aCompletionMayDismissTheShowThatSupersededIt() async {
      let hud = stage.add(LoadingView())
      hud.show()
      hud.dismiss { hidden in if !hidden { hud.dismiss() } }
      hud.show()
      await Harness.finishAnimations()
      #expect(!hud.isLoading && hud.isHidden)
    }

    @Test func eachCompletionGetsTheAnswerThatHoldsWhenItRuns() async {
      let hud = stage.add(LoadingView())
      var answers: [Bool] = []
      hud.show()
      hud.dismiss { _ in hud.show() }
      hud.dismiss { answers.append($0) }
      await Harness.finishAnimations()
      #expect(answers == [false])
    }

    @Test func aPresenterMayReadThePropertyThatHeldItsFreedHost() async {
      @MainActor final class Coordinator { var child: LoadableView? = LoadableView() }
      let (coordinator, hook) = (Coordinator(), Hook())
      var sawChild: [Bool] = []
      hook.onHide = { sawChild.append(coordinator.child != nil) }
      Harness.releasing {
        coordinator.child?.loadingStyle.presenter = { _, _ in hook }
        coordinator.child?.loading.timing = .immediate
        coordinator.child?.showLoadingView()
        coordinator.child = nil
      }
      await Harness.finishAnimations()
      #expect(sawChild == [false])
    }

    @Test func aButtonMayAnswerOurWritesWithItsOwn() {
      final class Linked: UIButton {
        override var accessibilityValue: String? {
          didSet { if accessibilityValue == nil { isEnabled = true } }
        }
      }
      let button = stage.add(Linked())
      button.showsLoadingWhenDisabled = true
      button.loading.show()
      #expect(button.spinners.count == 1)
      button.loading.hide()
      #expect(button.isEnabled && button.spinners.isEmpty)
    }

    @Test func aPresenterMayRestyleOrRebindItsHost() {
      let (view, hook, idle) = (stage.host(), Hook(), LoadingTracker())
      view.loadingStyle.presenter = { [weak view] _, _ in
        view?.loadingStyle.blocksInput = false
        return hook
      }
      hook.onHide = { [weak view] in view?.loading = idle }
      stage.tracker.show()
      stage.time.run(to: 300)
      #expect(view.subviews.count == 1 && view.touched === view)
      view.loading = LoadingTracker()
      stage.tracker.show("More")
      #expect(view.loading === idle && view.subviews.isEmpty)
      idle.show()
      view.loadingStyle.blocksInput = true
      #expect(view.touched !== view)
    }

    @Test func aDefaultIndicatorThatHasAPanelDoesNotNestForEver() {
      LoadingStyle.default.indicator = { LoadingView() }
      defer { LoadingStyle.default = LoadingStyle() }
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 300)
      #expect(view.descendants(LoadingView.self).count == 1 && view.spinners.count == 1)
    }
  }
}
#endif
