#if canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
import SwiftUI

/// The spinner, the ring or bar, and the marks, in one place of one size.
struct HUDIndicator: View {
  let indicator: HUDContent.Indicator
  let style: LoadingStyle
  let color: Color

  var body: some View {
    ViewThatFits {
      drawing(scale: 1)
      drawing(scale: PanelMetrics.compactIndicatorSide / PanelMetrics.indicatorSide)
    }
  }

  private func drawing(scale: CGFloat) -> some View {
    let side = PanelMetrics.indicatorSide * scale
    let hasBar = style.progressShape == .bar && indicator.symbolName == nil && scale == 1
    let width = hasBar ? PanelMetrics.barWidth : side
    return ZStack {
      if let name = indicator.symbolName {
        Image(systemName: name)
          .font(.system(size: PanelMetrics.markSide * scale, weight: .regular))
          .foregroundColor(color)
      } else if let fraction = indicator.fraction, hasBar {
        ProgressView(value: fraction).progressViewStyle(.linear).tint(color).frame(width: width)
      } else if let fraction = indicator.fraction {
        ring(fraction).frame(width: side, height: side)
      } else if scale == 1 {
        PlatformSpinner(style: style).fixedSize()
      } else {
        ProgressView().progressViewStyle(.circular).controlSize(.small).tint(color)
      }
    }
    .frame(minWidth: width, minHeight: side)
  }

  /// A circular `ProgressView` shows no progress on iOS.
  private func ring(_ fraction: Double) -> some View {
    let stroke = StrokeStyle(lineWidth: PanelMetrics.ringWidth, lineCap: .round)
    let track: Color = color.opacity(0.2)
    return ZStack {
      Circle().stroke(track, style: stroke)
      Circle().trim(from: 0, to: CGFloat(fraction)).stroke(color, style: stroke)
        .rotationEffect(.degrees(-90))
    }
    .padding(PanelMetrics.ringWidth)
  }
}
#endif
