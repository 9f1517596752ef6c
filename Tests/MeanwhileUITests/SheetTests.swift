#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct SheetTests {
    let stage = Stage()
    let screen = Screen()

    init() {
      screen.loading = stage.time.tracker(.immediate)
    }

    @Test(.enabled(if: Harness.canPresent))
    func aBlockedSheetCannotBeSwipedAway() async {
      let sheet = UIViewController()
      sheet.addChild(screen)
      sheet.view.addSubview(screen.view)
      screen.showLoadingView()
      await stage.present(sheet)
      #expect(sheet.isModalInPresentation)
      screen.view.removeFromSuperview()
      await Harness.finishRunLoop()
      #expect(!sheet.isModalInPresentation && !screen.isModalInPresentation)
    }

    @Test func aControllerThatIsInNoSheetIsLeftAlone() {
      stage.window.rootViewController = screen
      screen.showLoadingView()
      #expect(!screen.isModalInPresentation)
      if Harness.isStandIn { #expect(!Harness.wasObserved(screen)) }
    }

    @Test(.enabled(if: Harness.canPresent))
    func aHUDOnPartOfAScreenLeavesTheSheetAlone() async {
      let part = LoadableView()
      screen.view.addSubview(part)
      await stage.present(screen)
      part.showLoadingView()
      #expect(!screen.isModalInPresentation)
    }

    @Test(.enabled(if: Harness.canPresent))
    func twoHUDsOnOneSheetLetItGoAfterBoth() async {
      await stage.present(screen)
      screen.loading.show()
      screen.view.loading.show()
      screen.loading.hide()
      #expect(screen.isModalInPresentation)
      screen.view.loading.hide()
      #expect(!screen.isModalInPresentation)
    }

    @Test(.enabled(if: Harness.canPresent))
    func aControllerThatIsPushedUnderTheHUDKeepsTheSheetInPlace() async {
      let (sheet, next) = (UINavigationController(rootViewController: screen), UIViewController())
      await stage.present(sheet)
      sheet.loading = stage.tracker
      stage.tracker.show()
      await Harness.finishRunLoop()
      sheet.pushViewController(next, animated: false)
      await Harness.finishRunLoop()
      #expect(next.isModalInPresentation && !screen.isModalInPresentation)
      stage.tracker.hide()
      #expect(!sheet.isModalInPresentation)
    }

    @Test(.enabled(if: Harness.canPresent), arguments: [true, false], [true, false, nil])
    func aSheetEndsAsTheAppLastSetIt(before: Bool, during: Bool?) async {
      let sheet = UINavigationController(rootViewController: screen)
      screen.isModalInPresentation = before
      await stage.present(sheet)
      screen.showLoadingView()
      if let during { screen.isModalInPresentation = during }
      #expect(screen.isModalInPresentation)
      screen.hideLoadingView()
      #expect(screen.isModalInPresentation == during ?? before)
      screen.isModalInPresentation = false
      #expect(!sheet.isModalInPresentation)
    }
  }
}
#endif
