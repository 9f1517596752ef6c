# Writes each Swift block of some Markdown files to a file of its own in the folder `out`.
# A block becomes the body of a method of ManualContext, with errors reported at its Markdown line.
# One that starts with an extension or a test stands at the top level of its file instead.
# A block that imports MeanwhileTerminal is a program, which Scripts/check-consumer runs instead.
# One that follows `<!-- From PATH -->` is an excerpt of the example app, and is compiled there.
# One that has a test is also written out unchanged, for Scripts/check-consumer to run.
# The README's table of one-liners counts as a block for each row.
FILENAME ~ /README/ && match($0, /\| `[^`]*` \|$/) { emit(substr($0, RSTART + 3, RLENGTH - 6) "\n", FNR) }
/^<!-- From .* -->$/ { excerptStart = FNR + 2 }
/^```swift$/ { inside = 1; start = FNR + 1; body = ""; next }
inside && /^```$/ {
  inside = 0
  if (body ~ /@Test /) printf "%s", body > (out "/tests.txt")
  if (start == excerptStart) {
    excerptStart = 0
  } else if (body ~ /import MeanwhileTerminal/) {
    printf "%s", body > (out "/terminal.txt")
  } else {
    emit(body, start)
  }
}
inside { body = body $0 "\n" }

function emit(body, start) {
  gsub(/import [A-Za-z]+/, "", body)
  file = out "/Block" ++count ".swift"
  # Swift Testing's macros are not available to this compiler.
  isTopLevel = gsub(/@Test /, "", body) || body ~ /^\n*extension /
  gsub(/#expect/, "assert", body)
  print "import Combine\nimport MeanwhileTesting\nimport MeanwhileUI" > file
  print "import RealityKit\nimport SwiftUI\nimport UIKit" > file
  if (!isTopLevel) print "extension ManualContext { func block" count "() async throws {" > file
  printf "#sourceLocation(file: \"%s\", line: %d)\n%s", FILENAME, start, body > file
  print "#sourceLocation()" (isTopLevel ? "" : "\n} }") > file
  close(file)
}
