import MeanwhileUI
import UIKit

enum AppLoading {
  static let hud = LoadingTracker()
  static let background = LoadingTracker()
}

/// Call it from `scene(_:willConnectTo:options:)`, once you have made the window.
@MainActor func showAppLoading(in window: UIWindow, syncSpinner: UIActivityIndicatorView) {
  window.loading = AppLoading.hud
  syncSpinner.loading = AppLoading.background
}

/// A service that knows nothing of the screens.
@MainActor
struct Library {
  let request: @MainActor () async throws -> Void

  @discardableResult func save() -> Task<Void, Never> {
    AppLoading.hud.run("Saving", failure: "Could not save") { try await request() }
  }

  @discardableResult func sync() -> Task<Void, Never> {
    AppLoading.background.run(failure: "Could not sync") { try await request() }
  }
}
