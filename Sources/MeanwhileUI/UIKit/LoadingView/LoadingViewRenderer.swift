#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// Draws a `LoadingView`'s tracker on the view itself, and runs its completions.
final class LoadingViewRenderer: HostRenderer<LoadingView> {
  private var content = HUDContent()
  private var placement = MessagePlacement()
  private let accessibility = HUDAccessibility()
  private let fader: Fader
  private let completions = FadeCompletions()
  private let answerOnRelease: Cleanup

  override init(_ view: LoadingView) {
    fader = Fader(view: view) { [weak view] in view?.alpha = $0 ? 1 : 0 }
    answerOnRelease = Cleanup { [completions] in
      // They run a turn later, because a view is often freed inside an assignment to a property
      // that they may read.
      MainQueue.enqueue { completions.runAnswered { (false, false, .hidden) } }
    }
    super.init(view)
    view.onCancel = { [weak self] in self?.binding?.boundTracker?.cancel() }
    fader.onSettled = { [weak self] in self?.binding?.render() }
  }

  override var usesDefaultStyle: Bool { true }

  /// The app's own design has no marks. Like a button, it shows only the work.
  override var drawsMessages: Bool { host?.panel != nil }

  override func showsWhole(_ entry: MessageEntry) -> Bool {
    // It stays where the app has put it, and an action belongs at an edge.
    guard let view = host, drawsMessages, entry.actionTitle == nil, let superview = view.superview,
      superview.canBeSeen,
      !superview.isUnderAnotherHUD(entry, at: .center, of: binding?.boundTracker)
    else { return false }
    // Constraints let the view grow with its text, and a frame does not.
    let room = view.translatesAutoresizingMaskIntoConstraints ? view.bounds : superview.bounds
    return placement.fitsAlone(entry, in: room.size, style: style)
  }

  override func styleDidChange() {
    placement = MessagePlacement()
    host?.panel?.apply(style)
  }

  override func render(_ state: LoadingState) {
    guard let view = host else { return }
    let state = state.forHUD
    let isVisible = state.isVisible
    content.update(state)
    if isVisible {
      if fader.phase != .shown { view.superview?.bringSubviewToFront(view) }
      view.show(content)
    }
    fader.fade(toVisible: isVisible)
    if fader.phase == .hidden {
      view.stopAnimating()
      content = HUDContent()
    }

    if let tracker = binding?.boundTracker {
      accessibility.announcer.update(
        state, of: tracker, style: style, blocksInput: false, isOnScreen: view.window != nil,
        ownText: view.loadingLabel?.text)
    }
    runAnsweredCompletions()
  }

  override var watchesHost: Bool { fader.isShowing }

  /// The reuse of a cell stops each spinner inside it.
  override var hostHasChanged: Bool {
    host?.panel?.indicator.hasStalled ?? (host?.activityIndicator?.isAnimating == false)
  }

  func add(showCompletion: FadeCompletions.Completion?) {
    // A further show brings the view back over whatever has been added since the first.
    if let view = host { view.superview?.bringSubviewToFront(view) }
    if let showCompletion { completions.showCompletions.append(showCompletion) }
    runAnsweredCompletions()
  }

  func add(dismissCompletion: FadeCompletions.Completion?) {
    if let dismissCompletion { completions.dismissCompletions.append(dismissCompletion) }
    runAnsweredCompletions()
  }

  private func runAnsweredCompletions() {
    completions.runAnswered {
      // Inside an observer or a completion, the tracker is ahead of what has been drawn.
      let state = binding?.boundTracker?.currentState ?? LoadingState()
      let drawn = drawsMessages ? state.forHUD : state.forSpinner
      return (state.isLoading, drawn.isVisible, fader.phase)
    }
  }
}
#endif
