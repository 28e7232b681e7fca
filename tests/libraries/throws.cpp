// C++ that throws and catches, and whose streams bring in the locales.
#include <cstring>
#include <sstream>
#include <stdexcept>

namespace {
void check(int value) {
    std::ostringstream text;
    text << value << " is odd";
    if (value % 2) throw std::runtime_error(text.str());
}
} // namespace

extern "C" int message_size(int value) {
    try {
        check(value);
    } catch (const std::exception &error) {
        return static_cast<int>(std::strlen(error.what()));
    }
    return 0;
}
