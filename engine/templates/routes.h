#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thresher {

/// A shape with more of its request's path masked.
struct RoutedShape {
    std::size_t index = 0;
    std::string text;
};

/// Learns from the requests among `shapes` which parts of their paths are names, as `ann` is in
/// `GET /users/ann/orders <*>`, and gives the shapes that have such a part. The order of `shapes`
/// does not matter.
std::vector<RoutedShape> learnRoutes(std::span<const std::string_view> shapes);

} // namespace thresher
