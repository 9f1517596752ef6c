#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct SystemIndicatorTests {
    let stage = Stage()

    @Test func aProgressViewShowsTheWorksProgressAlsoDuringAFlash() {
      let bar = stage.host(UIProgressView(progressViewStyle: .default))
      let activity = stage.tracker.begin()
      activity.update(progress: 0.25)
      #expect(bar.isHidden)
      stage.time.run(to: 300)
      #expect(!bar.isHidden && bar.progress == 0.25)
      stage.tracker.flash("Copied")
      activity.update(progress: 0.5)
      #expect(!bar.isHidden && bar.progress == 0.5 && bar.panel == nil)
      activity.end()
      stage.time.run(to: 9000)
      #expect(bar.isHidden && bar.progress == 0)
    }

    @Test func anIndicatorThatIsOnlyStyledIsLeftAlone() {
      let (spinner, bar) = (UIActivityIndicatorView(style: .medium), UIProgressView())
      spinner.startAnimating()
      for view in [spinner, bar] as [UIView] { view.loadingStyle = .inline }
      #expect(spinner.isAnimating && !bar.isHidden)
    }

    @Test func inlineIsABareSpinnerOverAListThatCanStillBePulled() throws {
      let table = stage.host(UITableView())
      table.loadingStyle = .inline
      stage.tracker.show("Loading your feed")
      stage.time.run(to: 300)
      #expect(table.spinners.count == 1 && table.texts == ["Loading your feed"])
      #expect(table.backdrop == nil && table.panel?.superview?.backgroundColor?.cgColor.alpha == 0)
      #expect(table.touched === table)
      stage.tracker.hide(.failure("Offline"))
      stage.drawNextFrame()
      #expect(table.backdrop != nil && table.mark != nil)
    }

    @Test func inlineKeepsTheAppsColoursAndNotItsPresenter() {
      LoadingStyle.default.indicatorColor = .systemIndigo
      LoadingStyle.default.presenter = { _, _ in LoadableSpy() }
      defer { LoadingStyle.default = LoadingStyle() }
      let view = stage.host()
      view.loadingStyle = .inline
      stage.tracker.show()
      stage.time.run(to: 300)
      #expect(view.spinners.map(\.color) == [.systemIndigo])
    }
  }
}
#endif
