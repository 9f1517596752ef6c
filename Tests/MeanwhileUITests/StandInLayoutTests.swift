#if canImport(UIKit) && (os(iOS) || os(Linux))
import Testing
import UIKit

/// Lays its content out by frame, inside the safe area.
private final class FramingView: UIView {
  let content = UIView()
  var safeAreaChanges = 0

  override func safeAreaInsetsDidChange() { safeAreaChanges += 1 }

  override func layoutSubviews() {
    super.layoutSubviews()
    if content.superview == nil { addSubview(content) }
    content.frame = bounds.inset(by: safeAreaInsets)
  }
}

extension UI {
  /// These test the stand-in. Those that also run on Apple's UIKit check that the two agree.
  @MainActor struct StandInLayoutTests {
    let stage = Stage()
    let parent = UIView(frame: CGRect(x: 0, y: 100, width: 200, height: 100))

    init() { stage.add(parent) }

    /// Adds a view at the top leading corner, and leaves its size open.
    func pinned<View: UIView>(_ view: View = UIView(), inset: CGFloat = 0) -> View {
      view.translatesAutoresizingMaskIntoConstraints = false
      parent.addSubview(view)
      view.topAnchor.constraint(equalTo: parent.topAnchor).isActive = true
      view.leadingAnchor.constraint(equalTo: parent.leadingAnchor, constant: inset).isActive = true
      return view
    }

    func activate(_ constraint: NSLayoutConstraint, at priority: Float = 1000) {
      constraint.priority = UILayoutPriority(priority)
      constraint.isActive = true
      parent.layoutIfNeeded()
    }

    @Test func oneHigherPriorityBeatsManyLowerOnes() {
      let view = pinned()
      for _ in 1...3 { activate(view.widthAnchor.constraint(equalToConstant: 50), at: 500) }
      activate(view.widthAnchor.constraint(equalToConstant: 80), at: 501)
      #expect(view.frame.width == 80)
      activate(view.widthAnchor.constraint(lessThanOrEqualTo: parent.widthAnchor, multiplier: 0.3))
      #expect(view.frame.width == 60)
    }

    @Test func aViewIsAmbiguousUntilItsSizeIsSettled() {
      let view = pinned()
      activate(view.widthAnchor.constraint(equalToConstant: 50))
      #expect(view.hasAmbiguousLayout)
      activate(view.heightAnchor.constraint(equalToConstant: 50))
      #expect(!view.hasAmbiguousLayout)
    }

    @Test(.enabled(if: Harness.isStandIn))
    func aConflictNamesOnlyItsConstraintsAndBreaksOne() {
      let view = pinned()
      activate(view.heightAnchor.constraint(equalToConstant: 10))
      activate(view.widthAnchor.constraint(equalToConstant: 50))
      activate(view.widthAnchor.constraint(greaterThanOrEqualToConstant: 60))
      #expect(Harness.layoutConflicts == ["UIView.width == 50.0\nUIView.width >= 60.0 (broken)"])
      #expect(view.frame.width == 50)
    }

    @Test func autoresizingSharesAChangeAmongTheFlexibleParts() {
      let view = UIView(frame: CGRect(x: 50, y: 10, width: 100, height: 20))
      view.autoresizingMask = [.flexibleWidth, .flexibleRightMargin, .flexibleTopMargin]
      parent.addSubview(view)
      parent.frame.size = CGSize(width: 350, height: 200)
      #expect(view.frame == CGRect(x: 50, y: 110, width: 200, height: 20))
    }

    @Test func leadingIsOnTheRightFromRightToLeft() {
      parent.semanticContentAttribute = .forceRightToLeft
      let view = pinned(inset: 10)
      activate(view.widthAnchor.constraint(equalToConstant: 50))
      #expect(view.frame.minX == 140)
    }

    @Test func aLabelWrapsAtTheWidthThatConstraintsGiveIt() {
      let label = pinned(UILabel())
      (label.text, label.numberOfLines) = ("Uploading photos\nnow", 0)
      activate(label.widthAnchor.constraint(lessThanOrEqualToConstant: 100))
      #expect((label.frame.height / label.font.lineHeight).rounded() == 3)
      if Harness.isStandIn { #expect(Harness.lines(of: label) == ["Uploading", "photos", "now"]) }
      label.numberOfLines = 2
      #expect(label.sizeThatFits(CGSize(width: 100, height: 500)).height < label.frame.height)
    }

    @Test(.enabled(if: Harness.isStandIn)) func aLabelFollowsTheTextSizeOnlyIfAsked() {
      let labels = [UILabel(), UILabel()]
      for label in labels { label.font = .preferredFont(forTextStyle: .callout) }
      labels[0].adjustsFontForContentSizeCategory = true
      Harness.setContentSizeCategory(.accessibilityExtraExtraExtraLarge, in: stage.window)
      #expect(labels.map { $0.font.pointSize } == [51, 16])
    }

    @Test func aFittingSizeComesFromTheConstraintsInside() {
      let image = pinned(UIImageView(image: Harness.image(size: CGSize(width: 512, height: 40))))
      image.trailingAnchor.constraint(equalTo: parent.trailingAnchor, constant: -8).isActive = true
      image.bottomAnchor.constraint(equalTo: parent.bottomAnchor).isActive = true
      let size = parent.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
      #expect(size == CGSize(width: 520, height: 40))
    }

    @Test func touchesAndConversionsFollowATransform() {
      parent.transform = CGAffineTransform(scaleX: 0.5, y: 0.5)
      #expect(parent.frame == CGRect(x: 50, y: 125, width: 100, height: 50))
      #expect(parent.convert(parent.bounds, to: stage.window) == parent.frame)
      let screen = stage.window.screen.coordinateSpace
      #expect(parent.convert(CGPoint(x: 60, y: 130), from: screen) == CGPoint(x: 20, y: 10))
      #expect(stage.window.hitTest(CGPoint(x: 60, y: 130), with: nil) === parent)
      #expect(stage.window.hitTest(CGPoint(x: 40, y: 130), with: nil) !== parent)
    }

    @Test(.enabled(if: Harness.isStandIn)) func framesAndConstraintsSettleInOneCall() {
      let (screen, view, inner) = (UIViewController(), FramingView(), UIView())
      screen.view = view
      stage.window.rootViewController = screen
      Harness.setSafeArea(UIEdgeInsets(top: 47, left: 0, bottom: 34, right: 0))
      screen.additionalSafeAreaInsets.top = 44
      inner.translatesAutoresizingMaskIntoConstraints = false
      view.content.addSubview(inner)
      activate(inner.heightAnchor.constraint(equalTo: view.content.heightAnchor, constant: -19))
      #expect(inner.frame.height == 700 && view.safeAreaChanges == 1)
      let work = Harness.layoutWork
      view.layoutIfNeeded()
      #expect(Harness.layoutWork == work && work.constraintChanges > 0 && work.layoutPasses > 0)
    }

    @Test(.enabled(if: Harness.isStandIn)) func theKeyboardGuideFollowsTheKeyboard() {
      let view = pinned()
      activate(view.bottomAnchor.constraint(equalTo: stage.window.keyboardLayoutGuide.topAnchor))
      Harness.setKeyboard(height: 344, in: stage.window)
      view.layoutIfNeeded()
      #expect(view.frame.height == 400 && Harness.keyboardGuideCount == 1)
    }

    @Test func aScrollViewBringsItsOffsetBackWhenItsContentShrinks() {
      let scrollView = stage.add(UIScrollView(frame: CGRect(x: 0, y: 200, width: 390, height: 400)))
      scrollView.contentSize = CGSize(width: 390, height: 2000)
      scrollView.contentOffset.y = 700
      scrollView.layoutIfNeeded()
      #expect(scrollView.contentOffset.y == 700)
      scrollView.contentSize.height = 500
      #expect(scrollView.contentOffset.y == 100)
    }
  }
}
#endif
