#if canImport(UIKit) && (os(iOS) || os(Linux))
import MeanwhileUI
import TestSupport
import Testing
import UIKit

extension UI {
  @MainActor struct HUDAppearanceTests {
    let stage = Stage()

    /// Whether the opacity of a view, or of one that it is inside, is being animated.
    func isFading(_ view: UIView) -> Bool {
      sequence(first: view, next: { $0.superview }).contains {
        $0.layer.animationKeys()?.contains("opacity") == true
      }
    }

    @Test func aHUDFadesIn() throws {
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 300)
      #expect(isFading(try #require(view.panel)))
    }

    @Test func aHUDFadesOut() async throws {
      let view = stage.host()
      stage.tracker.show()
      stage.time.run(to: 1000)
      let panel = try #require(view.panel)
      await Harness.finishAnimations()
      if Harness.isStandIn { #expect(!isFading(panel)) }
      stage.tracker.hide()
      stage.time.run(to: 1100)
      #expect(isFading(panel))
    }

    /// UIKit fills what an opaque view leaves undrawn with black.
    @Test func thePanelShowsThroughTheRing() throws {
      let view = stage.host()
      let activity = stage.tracker.begin()
      activity.update(progress: 0.5)
      stage.time.run(to: 300)
      let ring = try #require(view.ring)
      #expect(!ring.isOpaque)
      #expect((ring.backgroundColor?.cgColor.alpha ?? 0) == 0)
      activity.end()
    }
  }
}
#endif
