// Only the stand-in's package builds the example app's recipes as a module.
#if canImport(Recipes)
import MeanwhileUI
@testable import Recipes
import TestSupport
import Testing
import UIKit

extension UI {
  /// The guide's screens, judged by what the user sees and the server hears.
  @MainActor struct GuideTests {
    /// Holds each request until the test answers it, and fails one whose text is not "open".
    @MainActor final class Server {
      private(set) var requests: [String] = []
      private var request = HungRequest()

      var account: Account {
        Account(signIn: take, save: take) { [self] file, onProgress in
          onProgress(0.5)
          try await take(file)
        }
      }

      private func take(_ text: String) async throws {
        requests.append(text)
        await request.wait()
        if text != "open" { throw Account.WrongPassword() }
      }

      func waitUntilAsked() async { await request.waitUntilAsked() }

      /// Answers, and returns once the run on the tracker is over.
      func answer(runOn tracker: LoadingTracker) async {
        await request.waitUntilAsked()
        exchange(&request, with: HungRequest()).answer()
        await tracker.wait(until: { !$0.isLoading })
        await Harness.finishAnimations()
      }
    }

    let app = NavigationStage()
    let server = Server()

    /// Submits three times over, by the button and by the Return key.
    func submit(_ text: String, on form: FormScreen) {
      form.field.text = text
      form.button.sendActions(for: .touchUpInside)
      for _ in 1...2 { form.field.sendActions(for: .editingDidEndOnExit) }
    }

    /// The texts on screen, without the title of the form's button.
    var messages: [String] {
      app.window.texts.filter { !["Sign in", "Save", "Upload"].contains($0) }
    }

    func pushSignIn() -> SignInScreen {
      let screen = SignInScreen()
      screen.account = server.account
      screen.onSignIn = { app.pop() }
      app.push(screen)
      return screen
    }

    func presentNoteSheet() -> NoteSheet {
      let sheet = NoteSheet()
      sheet.account = server.account
      app.home.present(sheet, animated: false)
      return sheet
    }

    @Test func aWrongPasswordIsSaidUntilTheUserTriesAgain() async {
      let screen = pushSignIn()
      submit("shut", on: screen)
      #expect(screen.button.spinners.count == 1 && !screen.button.canBeTapped)
      await server.answer(runOn: screen.button.loading)
      #expect(messages == ["Wrong password"] && screen.button.canBeTapped)

      app.time.run(to: 500)
      submit("open", on: screen)
      await server.answer(runOn: screen.button.loading)
      #expect(messages.isEmpty && app.navigation.topViewController === app.home)
      #expect(server.requests == ["shut", "open"])
    }

    @Test func aComplaintAboutTheFormGoesAsSoonAsAValidOneIsSent() async {
      let screen = pushSignIn()
      submit("", on: screen)
      #expect(messages == ["Enter your password"] && server.requests.isEmpty)
      app.time.run(to: 400)
      submit("open", on: screen)
      await Harness.finishAnimations()
      #expect(messages.isEmpty && screen.button.spinners.count == 1)
      await server.answer(runOn: screen.button.loading)
    }

    @Test func aSheetsComplaintDoesNotFollowTheUserOnceItHasSaved() async {
      let sheet = presentNoteSheet()
      submit("", on: sheet)
      #expect(messages == ["Write a note first"])
      app.time.run(to: 300)
      submit("open", on: sheet)
      await server.answer(runOn: sheet.loading)
      app.time.run(to: 500)
      #expect(messages == ["Saved"] && server.requests == ["open"])
    }

    @Test func aSheetDoesNotComplainOfAFieldThatIsEmptiedWhileItSaves() async {
      let sheet = presentNoteSheet()
      submit("open", on: sheet)
      app.time.run(to: 600)
      sheet.field.text = ""
      sheet.field.sendActions(for: .editingDidEndOnExit)
      #expect(messages == ["Saving"])
      await server.answer(runOn: sheet.loading)
      app.time.run(to: 800)
      #expect(messages == ["Saved"] && server.requests == ["open"])
    }

    @Test func aSheetCannotBeClosedFromItsBarWhileItSaves() async {
      let form = NoteSheet()
      form.account = server.account
      let sheet = UINavigationController(rootViewController: form)
      app.home.present(sheet, animated: false)
      // A navigation bar is a subview of the navigation controller's view.
      let close = app.addButton(to: sheet)
      #expect(close.canBeTapped)
      submit("open", on: form)
      #expect(!close.canBeTapped && sheet.isModalInPresentation)
      await server.answer(runOn: sheet.loading)
      #expect(messages == ["Saved"] && server.requests == ["open"])
    }

    @Test(arguments: ["open", "shut"]) func aSheetClosesOnlyIfItHasSavedAndSaysWhich(note: String)
      async
    {
      let sheet = presentNoteSheet()
      submit(note, on: sheet)
      app.time.run(to: 300)
      #expect(messages == ["Saving"] && sheet.isModalInPresentation)
      await server.answer(runOn: sheet.loading)
      #expect(messages == [note == "open" ? "Saved" : "Could not save"])
      #expect((sheet.presentingViewController == nil) == (note == "open"))
      #expect(server.requests == [note])
    }

    @Test func aSheetThatIsSavedOnASecondTrySaysOnlyThat() async {
      let sheet = presentNoteSheet()
      for (instant, note) in [(0, "shut"), (400, "open")] {
        app.time.run(to: instant)
        submit(note, on: sheet)
        await server.answer(runOn: sheet.loading)
      }
      #expect(messages == ["Saved"])
    }

    @Test(arguments: [true, false]) func anUploadShowsItsProgressAndClosesUnlessItIsCancelled(
      cancels: Bool
    )
      async throws
    {
      let sheet = UploadSheet()
      sheet.account = server.account
      app.home.present(sheet, animated: false)
      submit("open", on: sheet)
      await server.waitUntilAsked()
      app.time.run(to: 300)
      #expect(
        messages == ["Uploading", "Cancel"] && sheet.view.spokenElement?.accessibilityValue == "50%"
      )
      // While the upload is open, a skip returns its task.
      let upload = sheet.loading.run(ifBusy: .skip) {}
      if cancels { try #require(sheet.view.cancelButton).sendActions(for: .touchUpInside) }
      await server.answer(runOn: sheet.loading)
      await upload.value
      app.time.run(to: 800)
      await Harness.finishAnimations()
      #expect(messages == (cancels ? [] : ["Uploaded"]) && server.requests == ["open"])
      #expect((sheet.presentingViewController != nil) == cancels)
    }

    @Test(arguments: [true, false]) func aFailureIsSeenAfterGoingBackButNotAfterSigningOut(
      signsOut: Bool
    ) async {
      let screen = pushSignIn()
      submit("shut", on: screen)
      app.pop()
      if signsOut { signOut(of: app.window) }
      await server.answer(runOn: screen.button.loading)
      #expect(messages == (signsOut ? ["Signed out"] : ["Wrong password"]))
    }

    @Test func aPullOnTheListDropsThePageUnderWayAndAsksForNoOther() async throws {
      let (list, server) = (PagedList(), FeedExampleTests.Server())
      list.fetch = { try await server.fetch(query: "", page: $0) }
      app.push(list)
      func answer(_ page: String, on tracker: LoadingTracker) async throws {
        #expect(try await !server.answer(page, succeeds: true))
        await tracker.wait(until: { !$0.isLoading })
      }
      var rowCount: Int { list.tableView(list.tableView, numberOfRowsInSection: 0) }
      func scrollToTheEnd() {
        let last = IndexPath(row: rowCount - 1, section: 0)
        list.tableView(list.tableView, willDisplay: UITableViewCell(), forRowAt: last)
      }
      try await answer("0", on: list.tableView.loading)
      for _ in 1...3 { scrollToTheEnd() }
      let pull = try #require(list.refreshControl)
      pull.sendActions(for: .valueChanged)
      scrollToTheEnd()
      try await answer("0", on: pull.loading)
      #expect(try await server.answer("1", succeeds: true))
      #expect(server.requests == ["0", "1", "0"] && rowCount == 2)

      scrollToTheEnd()
      try await answer("1", on: try #require(list.tableView.tableFooterView).loading)
      #expect(rowCount == 4)
    }
  }
}
#endif
