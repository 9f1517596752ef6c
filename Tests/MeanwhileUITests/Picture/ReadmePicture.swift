#if canImport(UIKit) && os(Linux)
import MeanwhileUI
import TestSupport
import UIKit

/// The scenes of the README's picture. Each indicator in them is the library's own, laid out here.
@MainActor
final class ReadmePicture {
  private static let cardSize = CGSize(width: 200, height: 200)
  private static let gap: CGFloat = 20
  private static let captionHeight: CGFloat = 30
  private static let faint = UIColor(white: 0.9, alpha: 1)

  private let stage = Stage()
  private var activities: [LoadingActivity] = []
  private var cardCount = 0

  func svg() async -> String {
    let size = CGSize(
      width: 4 * (Self.cardSize.width + Self.gap) + Self.gap,
      height: 2 * (Self.cardSize.height + Self.captionHeight + 10) + Self.gap)
    stage.window.frame.size = size
    stage.window.backgroundColor = .secondarySystemBackground
    stage.window.layer.cornerRadius = 24

    begin("Saving", on: screen("Work"))
    let upload = tracker(for: screen("Progress and Cancel")).begin("Uploading", onCancel: {})
    upload.update(progress: 0.65)
    activities.append(upload)
    tracker(for: screen("A message")).flash(.success("Saved"))
    let toast = screen("A message at an edge", lines: 4)
    toast.loadingStyle.messagePosition = .bottom
    tracker(for: toast).flash(.success("Link copied"))

    addButtons(to: card("A button"))
    addRows(to: card("A row"))
    let list = card("A first load")
    list.loadingStyle = .inline
    begin(nil, on: list)
    addFlatHost(to: screen("A small view", lines: 3))

    await Harness.finishAnimations()
    stage.window.layoutIfNeeded()
    return SVG.document(size: size, content: ViewDrawing.group(for: stage.window))
  }

  private func tracker(for host: UIView) -> LoadingTracker {
    host.loading = stage.time.tracker(.immediate)
    return host.loading
  }

  private func begin(_ message: String?, on host: UIView) {
    activities.append(tracker(for: host).begin(message))
  }

  private func addButtons(to card: UIView) {
    for (index, top) in [48, 108].enumerated() {
      let button = UIButton(frame: CGRect(x: 24, y: top, width: 152, height: 44))
      button.setTitle("Sign in", for: .normal)
      button.setTitleColor(.white, for: .normal)
      button.backgroundColor = .systemBlue
      button.layer.cornerRadius = 12
      card.addSubview(button)
      if index == 1 { begin(nil, on: button) }
    }
  }

  private func addRows(to card: UIView) {
    for (index, title) in ["Episode 1", "Episode 2", "Episode 3", "Episode 4"].enumerated() {
      let cell = UITableViewCell()
      cell.frame = CGRect(x: 0, y: 50 * index, width: 200, height: 50)
      let label = UILabel(frame: CGRect(x: 20, y: 0, width: 120, height: 50))
      label.text = title
      cell.addSubview(label)
      if index > 0 { addBar(CGRect(x: 20, y: 0, width: 180, height: 1), to: cell) }
      card.addSubview(cell)
      if index == 1 { begin(nil, on: cell) }
    }
  }

  private func addFlatHost(to card: UIView) {
    let host = UIView(frame: CGRect(x: 16, y: 116, width: 168, height: 64))
    host.backgroundColor = UIColor.systemBlue.withAlphaComponent(0.25)
    host.layer.cornerRadius = 12
    card.addSubview(host)
    begin("Syncing", on: host)
  }

  /// A card with grey bars that stand for an app's content.
  private func screen(_ caption: String, lines: Int = 6) -> UIView {
    let card = card(caption)
    for (index, width) in [110, 168, 150, 168, 130, 90].prefix(lines).enumerated() {
      addBar(CGRect(x: 16, y: 22 + 29 * index, width: width, height: 11), to: card)
    }
    return card
  }

  private func addBar(_ frame: CGRect, to view: UIView) {
    let bar = UIView(frame: frame)
    bar.backgroundColor = Self.faint
    bar.layer.cornerRadius = frame.height / 2
    view.addSubview(bar)
  }

  private func card(_ caption: String) -> UIView {
    let origin = CGPoint(
      x: Self.gap + CGFloat(cardCount % 4) * (Self.cardSize.width + Self.gap),
      y: Self.gap + CGFloat(cardCount / 4) * (Self.cardSize.height + Self.captionHeight + 10))
    cardCount += 1
    let card = stage.add(UIView(frame: CGRect(origin: origin, size: Self.cardSize)))
    card.backgroundColor = .systemBackground
    card.layer.cornerRadius = 16
    card.clipsToBounds = true

    let label = stage.add(UILabel(frame: card.frame.offsetBy(dx: 0, dy: Self.cardSize.height)))
    label.frame.size.height = Self.captionHeight
    label.font = UIFont.systemFont(ofSize: 14)
    (label.text, label.textAlignment) = (caption, .center)
    label.textColor = UIColor(white: 0.35, alpha: 1)
    return card
  }
}
#endif
