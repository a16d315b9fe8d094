constexpr Nothing UNDEFINED = Nothing();
