// Only the stand-in's package builds the example app's recipes as a module.
#if canImport(Recipes)
import MeanwhileUI
@testable import Recipes
import TestSupport
import Testing
import UIKit

extension UI {
  /// The manual's recipes other than the list, judged by what is on screen.
  @MainActor struct RecipeTests {
    struct Offline: Error {}

    let stage = Stage()

    @Test(arguments: [nil, "b"])
    func aBatchShowsEachFileAndThenOneResult(failingFile: String?) async {
      let view = stage.host()
      var seen: [String] = []
      await downloadAll(["a", "b", "c"], on: stage.tracker) { file in
        stage.time.advance(by: .milliseconds(400))
        seen += view.texts
        if file == failingFile { throw Offline() }
      }.value
      for _ in 1...3 {
        stage.time.advance(by: .milliseconds(700))
        seen += view.texts
      }
      #expect(
        seen == ["a", "b", "c", failingFile == nil ? "All downloaded" : "Some downloads failed"])
    }

    @Test(arguments: [true, false])
    func theAppsHUDShowsTheFailureOfASaveOrASync(isSave: Bool) async {
      let spinner = stage.add(UIActivityIndicatorView(style: .medium))
      let button = stage.add(UIButton())
      showAppLoading(in: stage.window, syncSpinner: spinner)
      let library = Library { throw Offline() }
      let task = isSave ? library.save() : library.sync()
      #expect(button.canBeTapped != isSave)
      await task.value
      #expect(stage.window.texts == [isSave ? "Could not save" : "Could not sync"])
      for tracker in [AppLoading.hud, AppLoading.background] { tracker.reset() }
    }

    @Test func theReadmesFirstLoadGivesWayToItsPull() async {
      let (table, pull, request) = (stage.add(UITableView()), UIRefreshControl(), HungRequest())
      table.refreshControl = pull
      for host in [table, pull] { stage.adopt(host) }
      table.loadingStyle = .inline
      table.loading.run(failure: "Could not load") { await request.wait() }
      stage.time.run(to: 320)
      #expect(table.spinners.count == 1)

      pull.pull()
      table.loading.cancelRuns()
      let refresh = pull.loading.run(failure: "Could not refresh") { throw Offline() }
      #expect(table.spinners.isEmpty)
      #expect(pull.isRefreshing)
      await refresh.value
      #expect(stage.window.texts == ["Could not refresh"])
      request.answer()
    }

    @Test(arguments: [true, false])
    func aTimeOutLetsGoOfARequestThatHangsAndOfNoOther(hangs: Bool) async {
      let (view, request) = (stage.host(), HungRequest())
      let saving = Task {
        await saveWithTimeOut(on: stage.tracker, clock: stage.time) { await request.wait() }
      }
      await stage.time.waitForSleepers()
      if !hangs {
        request.answer()
        await saving.value
      }
      stage.time.advance(by: .seconds(30))
      while stage.tracker.state.isLoading { await nextMainTurn() }
      await Harness.finishRunLoop()
      #expect(view.texts == (hangs ? ["The server did not answer"] : []))
      #expect(view.touched === view)
      request.answer()
      await saving.value
    }
  }
}
#endif
