/**
 * The Checktestdata language, in Ohm's notation. Where its specification is silent, this follows the original program:
 * `&&` and `||` bind alike, `!` takes all that follows it, and `^` groups from the left.
 */
export const GRAMMAR = String.raw`Checktestdata {
  Script = Command* end
  Command
    = "REPI" "(" Variable "," Sum Separator? ")"  -- countedRepeat
    | "REP" "(" Sum Separator? ")"  -- repeat
    | "WHILEI" "(" Variable "," Test Separator? ")"  -- countedWhile
    | "WHILE" "(" Test Separator? ")"  -- while
    | "IF" "(" Test ")"  -- if
    | "ELSE"  -- else
    | "END"  -- end
    | Simple
  Separator = "," Simple
  Simple
    = ("SPACE" | "NEWLINE" | "EOF")  -- plain
    | "INT" "(" Sum "," Sum Target? ")"  -- integer
    | "FLOATP" "(" Sum "," Sum "," Sum "," Sum FloatTarget? ")"  -- places
    | "FLOAT" "(" Sum "," Sum FloatTarget? ")"  -- float
    | "STRING" "(" Value ")"  -- string
    | "REGEX" "(" Value Target? ")"  -- regex
    | "ASSERT" "(" Test ")"  -- assert
    | "SET" "(" NonemptyListOf<Assignment, ","> ")"  -- set
    | "UNSET" "(" NonemptyListOf<name, ","> ")"  -- unset
  Target = "," Variable
  FloatTarget = Target ("," notation)?
  notation = "FIXED" | "SCIENTIFIC"
  Assignment = Variable "=" Sum

  Test = Fact (logical Fact)*
  logical = "&&" | "||"
  Fact = "!" Test  -- not
       | Sum comparison Sum  -- comparison
       | "(" Test ")"  -- bracket
       | "ISEOF"  -- end
       | "MATCH" "(" Value ")"  -- match
       | "UNIQUE" "(" NonemptyListOf<name, ","> ")"  -- unique
       | "INARRAY" "(" Sum "," Variable ")"  -- member
  comparison (a comparison) = "<=" | ">=" | "==" | "!=" | "<" | ">"

  Sum = Product (additive Product)*
  Product = Power (multiplicative Power)*
  Power = Factor (raising Factor)*
  additive (an operator) = "+" | "-"
  multiplicative (an operator) = "*" | "/" | "%"
  raising (an operator) = "^"
  Factor = minus Power  -- minus
         | opening Sum ")"  -- bracket
         | Value
  minus (a value) = "-"
  opening (a value) = "("
  Value = float | integer | string | Variable | Length
  Length = length "(" Value ")"
  length (a value) = "STRLEN"
  Variable = name ("[" NonemptyListOf<Sum, ","> "]")?

  name (a name in lower case) = "a".."z" ("a".."z" | digit)*
  integer (a value) = digit+
  float (a value) = digit+ (fraction | exponent)
  fraction = "." digit* exponent?
  exponent = ("e" | "E") ("+" | "-")? digit+
  string (a value) = "\"" (escape | ~"\"" any)* "\""
  escape = "\\" any
  space := " " | "\t" | "\r" | "\n" | comment
  comment = "#" (~"\n" any)*
}`;
