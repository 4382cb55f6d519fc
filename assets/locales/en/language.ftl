# What a language says about itself.

# The language's name for itself, as the settings show it. There is room for about ten letters.
language-name = English
# The mark between a number's whole part and its decimals, as in 2.5.
language-decimal-mark = .
# The setting's value when the language follows the system or the browser. About ten letters.
language-automatic = automatic
# $faults is a line for each fault, in English, with its file and line.
language-faults =
    Some of this language's messages cannot be used:
    { $faults }
# $tag is what was asked for, and $tags lists those that there are, as in "en, ko, pt-BR".
language-unknown = There is no language "{ $tag }". The languages are: { $tags }
