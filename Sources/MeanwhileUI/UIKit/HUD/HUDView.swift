#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
import UIKit

/// A visible part of a HUD, which fades as one: the dimming with a panel or a capsule, or the app's
/// presenter.
///
/// It lasts for one appearance. It places the panel by its frame, because constraints between the
/// panel and the host could stretch a host that sizes itself.
final class HUDView: UIView {
  private(set) var panel: PanelView?
  /// A view for an edge may move to the other edge, and one for the centre stays there.
  var position: LoadingStyle.MessagePosition {
    didSet { if position != oldValue { setNeedsLayout() } }
  }

  /// With glass, this view stays opaque, and the dimming and the panel each fade by themselves.
  private let isGlass: Bool
  private lazy var fader = Fader(view: self) { [weak self] in self?.setVisible($0) }
  private var dimming = 0.0
  private var style: LoadingStyle
  private var presenter: (loadable: any Loadable, toggle: LoadableSwitch)?
  private weak var tracker: LoadingTracker?
  private var keyboardObservation: Cleanup?

  /// - Parameter onFadeEnd: Called when the view has become fully shown or fully hidden.
  init(
    in overlay: UIView, at position: LoadingStyle.MessagePosition, style: LoadingStyle,
    tracker: LoadingTracker, onFadeEnd: @escaping @MainActor () -> Void
  ) {
    (self.position, self.style, self.tracker) = (position, style, tracker)
    isGlass = style.drawsGlass && (position != .center || style.presenter == nil)
    super.init(frame: overlay.bounds)
    if !isGlass { alpha = 0 }
    // Group opacity would switch the blur off for the length of a fade.
    layer.allowsGroupOpacity = false
    fader.onSettled = onFadeEnd
    overlay.addSubview(self)
    pinEdges(to: overlay)
    if !isAtEdge, let loadable = style.presenter?(self, tracker) {
      presenter = (loadable, LoadableSwitch(loadable, retainsIt: true))
    }
  }

  required init?(coder: NSCoder) { nil }

  var hasFadedOut: Bool { fader.phase == .hidden }
  var hasStalled: Bool { fader.phase != .disappearing && panel?.indicator.hasStalled == true }
  var isShowing: Bool { fader.isShowing }
  private var isAtEdge: Bool { position != .center }

  var presenterDrawsFlashes: Bool {
    (presenter?.loadable as? any LoadingRenderer)?.drawsFlashes == true
  }

  func apply(_ style: LoadingStyle) {
    self.style = style
    panel?.apply(style)
    setNeedsLayout()
  }

  func show(_ state: LoadingState, content: HUDContent) {
    // A presenter is told only to show and hide, so the panel stands in for it during a message.
    if presenter == nil || (state.entry?.message.mustBeSeen == true && !presenterDrawsFlashes) {
      // A panel that is fading out keeps what it shows, but its button no longer does anything.
      if state.isVisible || content.isMessage && panel != nil { showPanel(content) }
    } else if state.isVisible {
      panel?.stopAnimating()
      panel.take()?.removeFromSuperview()
    }
    dimming = content.dimsHost && presenter == nil ? style.drawnDimming : 0
    dim(!isGlass || isShowing)
    // Only layout tells whether the panel has a backdrop, and glass must not appear before that.
    if isGlass, hasFadedOut { UIView.performWithoutAnimation { layoutIfNeeded() } }
    fader.fade(toVisible: state.isVisible)
    presenter?.toggle.isOn = state.isSpinning
    (presenter?.loadable as? any LoadingRenderer)?.render(state)
  }

  func remove() {
    panel?.stopAnimating()
    presenter?.toggle.isOn = false
    removeFromSuperview()
  }

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let hit = super.hitTest(point, with: event)
    return hit === self ? nil : hit
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    guard let panel, let host = (superview as? HUDOverlay)?.host else { return }
    // The dimming follows the corners of a card that does not clip its subviews.
    layer.cornerRadius = host.layer.cornerRadius
    let available = host.hudArea(at: position, style: style)
    panel.frame = PanelPlacement.frame(
      of: panel.size(fitting: available.size), in: available, at: position)
  }

  override func safeAreaInsetsDidChange() {
    super.safeAreaInsetsDidChange()
    setNeedsLayout()
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    setNeedsLayout()
  }

  /// A presenter may retain this view, so the link between them is cut when the view leaves.
  override func removeFromSuperview() {
    super.removeFromSuperview()
    presenter = nil
  }

  private func setVisible(_ isVisible: Bool) {
    guard isGlass else {
      alpha = isVisible ? 1 : 0
      return
    }
    dim(isVisible)
    panel?.backdrop.isFadedIn = isVisible
  }

  private func dim(_ isOn: Bool) {
    backgroundColor = UIColor.black.withAlphaComponent(CGFloat(isOn ? dimming : 0))
  }

  private func showPanel(_ content: HUDContent) {
    guard let panel else { return addPanel().show(content) }
    guard !content.hasSameLayout(as: panel.content) else { return panel.show(content) }
    animatingLayout { panel.show(content) }
  }

  private func addPanel() -> PanelView {
    let panel = PanelView(isCapsule: isAtEdge, isGlass: isGlass)
    self.panel = panel
    panel.onCancel = { [weak tracker] in tracker?.cancel() }
    panel.apply(style)
    panel.clipsToBounds = !isGlass
    panel.layer.allowsGroupOpacity = false
    addSubview(panel)
    keyboardObservation = observeNotification(UIResponder.keyboardWillChangeFrameNotification) {
      [weak self] in
      // A turn later, `KeyboardObserver` has heard of the change too.
      MainQueue.enqueue { self?.animatingLayout { self?.setNeedsLayout() } }
    }
    return panel
  }

  /// Lets the panel glide to the layout that a change gives it, if it is fully on screen.
  private func animatingLayout(_ change: () -> Void) {
    guard fader.phase == .shown, !UIAccessibility.isReduceMotionEnabled else { return change() }
    layoutIfNeeded()
    change()
    UIView.animate(
      withDuration: PanelMetrics.fadeDuration, delay: 0, options: [.allowUserInteraction],
      animations: { self.layoutIfNeeded() }, completion: nil)
  }
}
#endif
