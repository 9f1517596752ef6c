import Foundation

#if canImport(CoreGraphics)
import CoreGraphics
#endif

/// Where the parts of a HUD's panel go, in the space that its host has. UIKit and SwiftUI share it.
///
/// Text and Cancel are never scaled. As the space shrinks, the padding gives way first. Then the
/// column becomes a row, then the message is truncated, then it is dropped, and last the backdrop
/// and Cancel go too. The frames are for left-to-right text, within a panel of `size`.
struct PanelLayout: Equatable {
  /// The natural sizes of the parts. A part that is `nil` is not shown.
  struct Parts {
    var indicator: CGSize?
    var text: Text?
    var cancel: CGSize?
  }

  /// The message, as its UI framework measures it.
  struct Text {
    let lineHeight: CGFloat
    let widestWord: CGFloat
    let sizeForWidth: (CGFloat) -> CGSize
  }

  var size = CGSize.zero
  var indicator: CGRect?
  var text: CGRect?
  var cancel: CGRect?
  var hasBackdrop = true

  /// The space that is left outside the panel and inside it, from the most generous to the least.
  private static let spacings: [(margin: CGFloat, padding: CGFloat)] = [
    (PanelMetrics.margin, PanelMetrics.padding), (8, 14), (0, 4),
  ]

  /// Lays the parts out in the best way that fits.
  init(_ parts: Parts, in available: CGSize) {
    var parts = parts
    parts.cancel = parts.cancel.map {
      CGSize(
        width: max($0.width, PanelMetrics.tapSide), height: max($0.height, PanelMetrics.tapSide))
    }
    let withoutText = Parts(indicator: parts.indicator, text: nil, cancel: parts.cancel)
    self =
      Self.panel(parts, in: available, truncates: false) ?? Self.panel(
        parts, in: available, truncates: true)
      ?? (parts.cancel == nil ? nil : Self.panel(withoutText, in: available, truncates: false))
      ?? Self.bare(parts.indicator, in: available)
  }

  init() {}

  /// Whether all of the message can be read, which is true if there is none.
  func showsWholeText(of parts: Parts) -> Bool {
    guard let message = parts.text else { return true }
    return text.map { message.sizeForWidth($0.width).height <= $0.height + 0.5 } ?? false
  }

  /// Whether the message or Cancel had to be left out.
  func drops(anyOf parts: Parts) -> Bool {
    (parts.text != nil && text == nil) || (parts.cancel != nil && cancel == nil)
  }

  private static func panel(_ parts: Parts, in available: CGSize, truncates: Bool) -> PanelLayout? {
    for arrange in [column, row] {
      for (margin, padding) in spacings {
        let inset = 2 * (margin + padding)
        let inner = CGSize(width: available.width - inset, height: available.height - inset)
        if let layout = arrange(parts, inner, padding, truncates) { return layout }
      }
    }
    return nil
  }

  /// The indicator above the message, above Cancel.
  private static func column(_ parts: Parts, in inner: CGSize, padding: CGFloat, truncates: Bool)
    -> PanelLayout?
  {
    // Only an indicator that is wider or higher than the standard one is scaled to fit a column.
    let side = PanelMetrics.indicatorSide
    let limit = CGSize(width: max(inner.width, side), height: max(inner.height / 2, side))
    let indicator = parts.indicator?.scaledDown(toFit: limit)
    // Cancel has empty space below its title, which serves as part of the padding.
    let overhang = parts.cancel == nil ? 0 : min(padding, 10)
    let gap = indicator != nil && parts.text != nil ? PanelMetrics.spacing : 0
    let otherHeight = (indicator?.height ?? 0) + gap + (parts.cancel?.height ?? 0) - overhang
    var text: CGSize?
    if let message = parts.text {
      let available = CGSize(width: inner.width, height: inner.height - otherHeight)
      text = message.size(in: available, truncatingToAtLeast: truncates ? 2 : nil)
      if text == nil { return nil }
    }

    var width = [indicator, text, parts.cancel].map { $0?.width ?? 0 }.max() ?? 0
    let height = otherHeight + (text?.height ?? 0)
    guard width <= inner.width, height <= inner.height else { return nil }
    if text != nil || parts.cancel != nil {
      width = max(width, min(PanelMetrics.leastTextPanelWidth - 2 * padding, inner.width))
    }

    // Text alone needs less space above and below than a mark does to look balanced.
    let verticalPadding = indicator == nil ? min(padding, 14) : padding
    var layout = PanelLayout()
    layout.size = CGSize(width: width + 2 * padding, height: height + 2 * verticalPadding)
    var top = verticalPadding
    func place(_ size: CGSize?, gap: CGFloat = 0) -> CGRect? {
      guard let size else { return nil }
      defer { top += size.height + gap }
      return CGRect(origin: CGPoint(x: padding + (width - size.width) / 2, y: top), size: size)
    }
    layout.indicator = place(indicator, gap: gap)
    layout.text = place(text)
    layout.cancel = place(parts.cancel)
    return layout
  }

  /// A small indicator, the message and Cancel side by side, for a host that is too flat.
  private static func row(_ parts: Parts, in inner: CGSize, padding: CGFloat, truncates: Bool)
    -> PanelLayout?
  {
    guard parts.text != nil || parts.cancel != nil else { return nil }
    let (side, gap) = (PanelMetrics.compactIndicatorSide, PanelMetrics.spacing)
    let indicator = parts.indicator?.scaledDown(toFit: CGSize(width: 2 * side, height: side))
    // The rounded ends of a flat panel need more space beside the content than above it.
    let sidePadding = max(padding, 12)
    let innerWidth = inner.width - 2 * (sidePadding - padding)
    let otherWidth = [indicator, parts.cancel].compactMap { $0 }.reduce(0) { $0 + $1.width + gap }
    var text: CGSize?
    if let message = parts.text {
      let available = CGSize(width: innerWidth - otherWidth, height: inner.height)
      text = message.size(in: available, truncatingToAtLeast: truncates ? 1 : nil)
      if text == nil { return nil }
    }

    let width = otherWidth + (text?.width ?? -gap)
    let paddedHeight = max(indicator?.height ?? 0, text?.height ?? 0) + 2 * padding
    let height = max(paddedHeight, parts.cancel?.height ?? 0)
    guard width <= innerWidth, height <= inner.height + 2 * padding else { return nil }

    var layout = PanelLayout()
    layout.size = CGSize(width: width + 2 * sidePadding, height: height)
    var left = sidePadding
    func place(_ size: CGSize?) -> CGRect? {
      guard let size else { return nil }
      defer { left += size.width + gap }
      return CGRect(origin: CGPoint(x: left, y: (height - size.height) / 2), size: size)
    }
    (layout.indicator, layout.text, layout.cancel) = (
      place(indicator), place(text), place(parts.cancel)
    )
    return layout
  }

  /// The indicator alone, with its panel if that fits and otherwise scaled to the space.
  private static func bare(_ indicator: CGSize?, in available: CGSize) -> PanelLayout {
    let parts = Parts(indicator: indicator, text: nil, cancel: nil)
    if indicator != nil, let layout = panel(parts, in: available, truncates: false) {
      return layout
    }
    var layout = PanelLayout()
    layout.hasBackdrop = false
    layout.indicator = indicator.map {
      CGRect(origin: .zero, size: $0.scaledDown(toFit: available))
    }
    layout.size = layout.indicator?.size ?? .zero
    return layout
  }
}

extension PanelLayout.Text {
  /// The size of the text in the space, or `nil` if it does not fit.
  ///
  /// - Parameter leastLines: If given, the text may be truncated to that many lines or more, and a
  ///   word that is wider than the space may be broken.
  fileprivate func size(in available: CGSize, truncatingToAtLeast leastLines: CGFloat?) -> CGSize? {
    let mayBreakWords = leastLines != nil && available.width >= max(2 * lineHeight, 72)
    guard available.width >= max(widestWord, lineHeight) || mayBreakWords else { return nil }

    // The text gets wider in steps, until it is no taller than it is wide and fits the space.
    var width = max(PanelMetrics.usualWidth - 2 * PanelMetrics.padding, widestWord)
    var size = sizeForWidth(min(width, available.width))
    while width < available.width, size.height > min(width, available.height) {
      width *= 1.5
      size = sizeForWidth(min(width, available.width))
    }
    guard size.width <= available.width else { return nil }
    if size.height <= available.height { return size }
    guard let leastLines, available.height >= leastLines * lineHeight else { return nil }
    return CGSize(width: size.width, height: available.height)
  }
}

extension CGSize {
  fileprivate func scaledDown(toFit limit: CGSize) -> CGSize {
    let scale = max(min(1, limit.width / width, limit.height / height), 0)
    return CGSize(width: width * scale, height: height * scale)
  }
}
