// The released API of MeanwhileUI for UIKit.
import MeanwhileUI
import UIKit

// MARK: Hosts

/// This class has only the released requirements, which are none.
final class OwnHost: LoadingHost {}

@MainActor
func host<Host: LoadingHost>(_ host: Host) {
  _ = ObjectIdentifier(host)
  let _: any Sendable = OwnHost()
  let _: [any LoadingHost.Type] = [UIView.self, UIViewController.self, UIBarButtonItem.self]
  let _: ReferenceWritableKeyPath<Host, LoadingTracker> = \.loading
  let _: ReferenceWritableKeyPath<Host, LoadingStyle> = \.loadingStyle
}

/// Every host gets `showLoadingView()` and `hideLoadingView()` by conforming.
extension OwnHost: Loadable {}
final class LoadableController: UIViewController, Loadable {}

/// A subclass may have members of its own with these names.
final class ControllerWithItsOwnNames: UIViewController {
  var loading = false
  var loadingStyle = 0
}

@MainActor
func button() {
  let _: ReferenceWritableKeyPath<UIButton, Bool> = \.showsLoadingWhenDisabled
  // Storyboards set this through Objective-C.
  _ = #selector(setter: UIButton.showsLoadingWhenDisabled)
}

@MainActor
func systemIndicators(
  spinner: UIActivityIndicatorView, bar: UIProgressView, refresh: UIRefreshControl,
  tracker: LoadingTracker
) {
  let _: [any LoadingHost] = [spinner, bar, refresh]
  spinner.loading = tracker
  bar.loading = tracker
  refresh.loading = tracker
}

// MARK: Renderers

/// This class takes its isolation from the protocol, and has only the requirement with no default.
final class OwnRenderer: LoadingRenderer {
  func render(_ state: LoadingState) { LoadingTracker().reset() }
}

final class FlashingControl: UIControl, LoadingRenderer {
  let drawsFlashes = true
  func render(_ state: LoadingState) {}
}

@MainActor
func renderer<Renderer: LoadingRenderer & Sendable>(_ renderer: Renderer) {
  _ = ObjectIdentifier(renderer)
  let _: @MainActor (LoadingState) -> Void = renderer.render(_:)
  let _: KeyPath<Renderer, Bool> = \.drawsFlashes
  let _: Bool = OwnRenderer().drawsFlashes
}

// MARK: LoadingView

final class BrandedView: LoadingView {
  override init(frame: CGRect) { super.init(frame: frame) }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override func didMoveToSuperview() { super.didMoveToSuperview() }
  override func accessibilityPerformEscape() -> Bool { super.accessibilityPerformEscape() }
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    super.hitTest(point, with: event)
  }
}

@MainActor
func loadingView() {
  let view = LoadingView()
  let _: any (UIView & NibLoadable) = view
  let _: KeyPath<LoadingView, Bool> = \.isLoading
  let _: @MainActor ((@MainActor (Bool) -> Void)?) -> Void = view.show(completion:)
  let _: @MainActor ((@MainActor (Bool) -> Void)?) -> Void = view.dismiss(completion:)
  let _: @MainActor () -> Void = view.centerView
  view.show()
  view.dismiss()

  // The outlets are implicitly unwrapped, and xibs connect them through Objective-C.
  let _: ReferenceWritableKeyPath<LoadingView, UILabel?> = \.loadingLabel
  let _: ReferenceWritableKeyPath<LoadingView, UIActivityIndicatorView?> = \.activityIndicator
  let _: UILabel = view.loadingLabel
  let _: UIActivityIndicatorView = view.activityIndicator
  _ = #selector(setter: LoadingView.loadingLabel)
  _ = #selector(setter: LoadingView.activityIndicator)
}

// MARK: Nibs

final class BadgeView: UIView, NibLoadable {}

@MainActor
func nib<Loaded: NibLoadable>(_ view: Loaded) throws {
  let _: UIView = view
  let _: @MainActor (String?, Bundle?, Any?) throws -> Loaded =
    Loaded.loadFromNib(named:bundle:owner:)
  let _: @MainActor (String?, Bundle?) throws -> Void = view.loadNibContent(named:bundle:)
  _ = try Loaded.loadFromNib()
  try view.loadNibContent()
}

func nibError(_ error: NibLoadingError) {
  let _: any (LocalizedError & CustomStringConvertible & Hashable & Sendable) = error
  let _: KeyPath<NibLoadingError, NibLoadingError.Reason> = \.reason
  let _: KeyPath<NibLoadingError, String> = \.nibName
  let _: KeyPath<NibLoadingError, String> = \.bundlePath
  let _: KeyPath<NibLoadingError, String> = \.className
  let _: KeyPath<NibLoadingError, String> = \.description
  let _: KeyPath<NibLoadingError, String?> = \.errorDescription
}

func nibReason(_ reason: NibLoadingError.Reason) {
  let _: any (Hashable & Sendable) = reason
  switch reason {
  case .nibNotFound, .viewNotFound, .containsItself: break
  }
  let _: [NibLoadingError.Reason] = [.nibNotFound, .viewNotFound, .containsItself]
}
