#if canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
import SwiftUI

/// Places the parts of the panel with `PanelLayout`, and takes the panel's size.
///
/// Its subviews are, in order: the backdrop, the indicator, the message, the message's words and
/// Cancel. One that is not shown has no size.
struct HUDPanelLayout: Layout {
  /// The size of the view that the HUD is on.
  let available: CGSize
  let isCapsule: Bool

  /// An overlay may reach beyond its view, so a view that is too small for the message or Cancel
  /// gets a panel that is laid out as if it had this much space.
  private static let leastAvailableSize = CGSize(width: 312, height: 480)

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    // A capsule that does not fit says so by its height, and `HUDEdgeLayout` then gives up.
    layout(of: subviews)?.size ?? CGSize(width: available.width, height: available.height + 1)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    guard let layout = layout(of: subviews) else { return }
    let panel = CGRect(origin: .zero, size: layout.size)
    let frames = [
      layout.hasBackdrop ? panel : nil, layout.indicator, layout.text, nil, layout.cancel,
    ]
    for (subview, frame) in zip(subviews, frames) {
      let frame = frame ?? CGRect(x: panel.midX, y: panel.midY, width: 0, height: 0)
      let center = CGPoint(
        x: bounds.midX - panel.midX + frame.midX, y: bounds.midY - panel.midY + frame.midY)
      subview.place(at: center, anchor: .center, proposal: ProposedViewSize(frame.size))
    }
  }

  private func layout(of subviews: Subviews) -> PanelLayout? {
    guard subviews.count == 5 else { return nil }
    let parts = measure(
      indicator: subviews[1], message: subviews[2], words: subviews[3], cancel: subviews[4])
    if isCapsule { return PanelLayout(capsule: parts, in: available) }
    let layout = PanelLayout(parts, in: available)
    if layout.showsWholeText(of: parts), !layout.drops(anyOf: parts) { return layout }
    let roomier = CGSize(
      width: max(available.width, Self.leastAvailableSize.width),
      height: max(available.height, Self.leastAvailableSize.height))
    return PanelLayout(parts, in: roomier)
  }

  private func measure(
    indicator: LayoutSubview, message: LayoutSubview, words: LayoutSubview, cancel: LayoutSubview
  ) -> PanelLayout.Parts {
    func naturalSize(of subview: LayoutSubview) -> CGSize? {
      let size = subview.sizeThatFits(.unspecified)
      return size.width > 0 && size.height > 0 ? size : nil
    }
    let text = naturalSize(of: message).map { _ in
      PanelLayout.Text(
        // Text that is offered no height still takes one line.
        lineHeight: message.sizeThatFits(ProposedViewSize(width: nil, height: 0)).height,
        widestWord: words.sizeThatFits(.unspecified).width,
        sizeForWidth: { message.sizeThatFits(ProposedViewSize(width: $0, height: nil)) })
    }
    return PanelLayout.Parts(
      indicator: naturalSize(of: indicator), text: text, cancel: naturalSize(of: cancel))
  }
}
#endif
