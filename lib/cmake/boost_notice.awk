# Of Debian's notice for Boost, what holds for the code that is used. The rest is two megabytes, about other files.
BEGIN { RS = ""; ORS = "\n\n" }
/^(Files: \*|License: BSL-1.0)\n/
