// swift-tools-version: 6.2
import PackageDescription

// A package of its own, so that users never build it. Run it with Scripts/benchmark, on Linux.
let package = Package(
  name: "Benchmarks",
  dependencies: [.package(name: "Meanwhile", path: "..")],
  targets: [
    .systemLibrary(name: "CMalloc"),
    .executableTarget(
      name: "Benchmark",
      dependencies: [
        "CMalloc", .product(name: "MeanwhileCore", package: "Meanwhile"),
        .product(name: "MeanwhileTesting", package: "Meanwhile"),
      ]),
  ]
)
