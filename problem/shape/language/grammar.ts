import { RULES } from '../known-rules.js';

export const FUNCTIONS = ['min', 'max', 'abs', 'gcd', 'len', 'total', 'count', 'previous', 'prime'];

const anyWordOf = (words: readonly string[]): string => words.map((word) => `word<"${word}">`).join(' | ');

/** The shape language, version 1, in Ohm's notation. A line break ends a row, so it does not count as white space. */
export const GRAMMAR = String.raw`Shape {
  File = breaks? ListOf<Statement, breaks> breaks? end
  Statement = Version | Sum | Subtask | Row
  Version = word<"shape"> whole
  Sum = word<"sum"> Additive ("<=" | "<") Additive
  Subtask = word<"subtask"> subtaskName (decimal | whole) (":" Restrictions)?
  Restrictions = NonemptyListOf<(Sum | Not), word<"and">> ~word<"or">  -- all
               | Condition  -- one

  Row = Require | Update | Until | Repeat | Tree | Graph | Either | Inline | Blank | Line
  Blank = word<"blank"> ~"["
  Rows = breaks? ListOf<Row, breaks> breaks?
  Body = breaks? "{" Rows "}"
  Require = word<"require"> Condition
  Update = word<"let"> name "=" Additive  -- let
         | name ("+=" | "-=" | "=") Additive  -- change
  Inline = word<"line"> Body
  Until = word<"repeat"> word<"until"> (word<"end"> | string) Body
  Repeat = word<"repeat"> Amount Rule* Body
  Amount = Additive (".." Additive)?
  Tree = word<"tree"> Additive Trait* Edges
  Graph = word<"graph"> Additive Additive Trait* Edges
  Trait = word<"from"> ("0" | "1")  -- from
        | word<"directed">  -- directed
        | Rule  -- rule
  Edges = breaks? "{" breaks? endName endName Field* Rows "}"
  endName (the name of an edge's end, such as u) = name ~":"
  Either = word<"either"> breaks? "{" breaks? ListOf<Branch, breaks> breaks? "}"
  Branch = "{" Rows "}"  -- rows
         | Row

  Line = Field+
  Field = name ("[" Amount "]")? ":" Item Rule*  -- named
        | string  -- fixed
  Rule = keyword ~"["
  keyword = ${anyWordOf(RULES.map(({ keyword }) => keyword))}
  Item = letters "{" Amount "}"  -- word
       | pattern  -- pattern
       | Additive ".." Additive  -- range
       | choice ("|" choice)+  -- choice
       | string  -- fixed
       | Additive  -- exact
  choice (a word) = string | bare
  bare = (~(" " | "\t" | "\r" | "\n" | "|" | "{" | "}" | "#" | "\"") any)+
  letters (a set of characters, such as [a-z]) = "[" (escaped | ~("]" | "\n") any)+ "]"
  pattern (a pattern, such as /[0-9]+/) = "/" ~"|" (escaped | letters | ~("/" | "\n") any)+ "/" &(space | "\n" | "}" | end)
  escaped = "\\" ~"\n" any

  Condition = NonemptyListOf<And, word<"or">>
  And = NonemptyListOf<Not, word<"and">>
  Not = word<"not"> Not  -- not
      | Additive (comparison Additive)*  -- chain
  comparison (a comparison) = "<=" | ">=" | "==" | "!=" | "<" | ">" | "="
  Additive = Product (("+" | "-") Product)*
  Product = Unary (("*" | "/" | "%") Unary)*
  Unary = "-" Unary  -- minus
        | Primary ("^" Unary)?  -- power
  Primary (a number, a name or a bracket)
        = "(" Condition ")"  -- bracket
        | function "(" NonemptyListOf<Additive, ","> ")"  -- call
        | keyword "(" NonemptyListOf<name, ","> ")"  -- rule
        | name (#("[") Additive "]")+  -- element
        | word<"index">  -- index
        | name  -- name
        | string  -- text
        | decimal | whole
  function = ${anyWordOf(FUNCTIONS)}

  decimal (a decimal) = digit+ "." digit+ ~(namePart)
  whole (a number) = digit+ (("." digit+)? exponent)? ~namePart
  exponent = ("e" | "E") digit+
  string (a word in quotes) = "\"" (~("\"" | "\n") any)* "\""
  subtaskName (a name) = (namePart | "-")+
  name (a name) = ~(word<"and"> | word<"or"> | word<"not"> | word<"index">) (letter | "_") namePart*
  namePart = alnum | "_"
  word<text> = text ~namePart ~":"
  breaks (a new line) = ("\n" space*)+
  space := " " | "\t" | "\r" | "\xa0" | comment
  comment = "#" (~"\n" any)*
}`;
