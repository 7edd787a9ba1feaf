/** A formula as plain text. A command that is not listed here shows its name, which suits \log and \max. */

const pairs = (list: string): [string, string][] =>
  list.split(/\s+/).flatMap((entry) => {
    const [sign, ...names] = entry.split(',');
    return names.map((name): [string, string] => [name, sign!]);
  });
const each = (names: string, text: string): [string, string][] => names.split(/\s+/).map((name) => [name, text]);

const SYMBOLS = new Map([
  ...pairs(`≤,le,leq,leqslant ≥,ge,geq,geqslant ≠,ne,neq <,lt >,gt ±,pm ∓,mp ≈,approx ∞,infty ≡,equiv ~,sim ≪,ll ≫,gg
    …,dots,ldots,cdots,dotsc,dotsb,textellipsis ⋮,vdots ⋱,ddots →,to,rightarrow,longrightarrow ←,gets,leftarrow ↦,mapsto
    ↔,leftrightarrow ⇒,Rightarrow,implies ⇐,Leftarrow ⇔,Leftrightarrow,iff ↑,uparrow ↓,downarrow ⊕,oplus,bigoplus ⊗,otimes
    ·,cdot ×,times ÷,div *,ast,star ∘,circ ⌊,lfloor ⌋,rfloor ⌈,lceil ⌉,rceil ⟨,langle ⟩,rangle {,lbrace },rbrace Σ,sum,Sigma
    Π,prod,Pi ∫,int ∈,in ∉,notin ⊂,subset ⊆,subseteq ⊃,supset ⊇,supseteq ∪,cup,bigcup ∩,cap,bigcap ∅,emptyset,varnothing
    \\,setminus,backslash,textbackslash |,mid,vert,lvert,rvert ∤,nmid ‖,Vert,lVert,rVert,parallel,| ∧,land,wedge ∨,lor,vee ¬,neg,lnot
    ∀,forall ∃,exists ⊥,perp ∠,angle △,triangle ′,prime °,degree ℓ,ell :,colon α,alpha β,beta γ,gamma δ,delta
    ε,epsilon,varepsilon ζ,zeta η,eta θ,theta κ,kappa λ,lambda μ,mu ν,nu ξ,xi π,pi ρ,rho σ,sigma τ,tau φ,phi,varphi χ,chi ψ,psi
    ω,omega Γ,Gamma Δ,Delta Θ,Theta Λ,Lambda Φ,Phi Ψ,Psi Ω,Omega`),
  ...each('quad qquad enspace thinspace , ; : > !', ' '),
  ...each('mod bmod', ' mod '),
  ...each('\\ cr', '\n'),
  ...each(
    `left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr limits nolimits displaystyle textstyle scriptstyle
    rm bf it tt sf cal hline nonumber notag allowbreak`,
    '',
  ),
]);

const ONLY_A_FONT =
  /^(operatorname|mbox|hbox|boldsymbol|emph|t|ensuremath|(text|math)(tt|bf|it|rm|sf|sc|normal|cal|bb|scr|frak|op|bin|rel)?)$/;
/** Their first argument is not for the reader. */
const SKIPS_ONE = /^(color|textcolor|label|hspace|[hv]?phantom|require)$/;
/** The space after one only ends its name. */
const OPENS = /^l(vert|Vert|floor|ceil|angle|brace)$/;
const CLOSES = /^\\r(vert|Vert|floor|ceil|angle|brace)$/;
/** They have no plain sign, so they are written as functions. */
const NAMED = /^(overline|underline|bar|hat|widehat|tilde|vec|overrightarrow|cancel|sout)$/;
const BRACKETS: Readonly<Record<string, string>> = { pmatrix: '()', bmatrix: '[]', vmatrix: '||', cases: '{}' };
/** A longer formula is shown as it was typed, so that no nesting can use up the stack. */
const MAX_TOKENS = 2000;

const tight = (text: string): string => (/^(\d+|\p{L}+|\S)?$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`);
const fraction = (top: string, bottom: string): string => {
  const part = (text: string): string => (/^\w+[_^]\w+$/.test(text) ? text : tight(text));
  return `${part(top)}/${part(bottom)}`;
};
const binomial = (all: string, some: string): string => `C(${all.trim()}, ${some.trim()})`;

class Formula {
  /** The next one is last. */
  constructor(private readonly tokens: string[]) {}

  until(end?: string): string {
    let text = '';
    for (let token = this.tokens.pop(); token !== undefined && token !== end; token = this.tokens.pop()) {
      if (token === '\\over') return `(${fraction(text, this.until(end))})`;
      if (token === '\\choose') return binomial(text, this.until(end));
      if (CLOSES.test(token)) text = text.trimEnd();
      const piece = this.piece(token);
      text += token.length > 2 && /\w$/.test(text) && /^\w/.test(piece) ? ` ${piece}` : piece;
    }
    return text;
  }

  private argument(): string {
    while (this.tokens.at(-1)?.trim() === '') this.tokens.pop();
    return this.piece(this.tokens.pop() ?? '');
  }

  private takes(token: string): boolean {
    return this.tokens.at(-1) === token && this.tokens.pop() !== undefined;
  }

  private isBeforeLetter(): boolean {
    return /^[\p{L}\d]/u.test(this.tokens.at(-1) ?? '');
  }

  private piece(token: string): string {
    if (token === '{') return this.until('}');
    if (token === '^' || token === '_') {
      // Without its braces, an index would run into the letter after it.
      const hasBraces = this.tokens.at(-1) === '{';
      return token + tight(this.argument()) + (hasBraces && this.isBeforeLetter() ? ' ' : '');
    }
    if (token.startsWith('\\')) return this.command(token.slice(1));
    return { '&': ' ', '~': ' ', $: '' }[token] ?? token;
  }

  private command(name: string): string {
    if (name === 'left' || name === 'right') this.takes('.');
    if (OPENS.test(name)) this.takes(' ');
    if (SYMBOLS.has(name)) return SYMBOLS.get(name)!;
    if (ONLY_A_FONT.test(name)) return this.argument();
    if (NAMED.test(name)) return `${name}(${this.argument()})`;
    if (SKIPS_ONE.test(name)) return this.argument().slice(0, 0);
    if (/^[dtc]?frac$/.test(name)) {
      const text = fraction(this.argument(), this.argument());
      return this.isBeforeLetter() || this.tokens.at(-1) === '^' ? `(${text})` : text;
    }
    if (/^[dt]?binom$/.test(name)) return binomial(this.argument(), this.argument());
    switch (name) {
      case 'sqrt':
        return `${this.takes('[') ? `root_${tight(this.until(']'))} ` : '√'}${tight(this.argument())}`;
      case 'pmod':
        return ` (mod ${this.argument()})`;
      case 'not':
        return `${this.argument()}\u0338`.normalize();
      case 'begin':
      case 'end': {
        const environment = this.argument();
        if (name === 'begin' && environment === 'array') this.argument();
        return Object.hasOwn(BRACKETS, environment) ? BRACKETS[environment]![name === 'begin' ? 0 : 1]! : '';
      }
      default:
        return name.length > 1 && this.tokens.at(-1) === '{' ? `${name}(${this.argument()})` : name;
    }
  }
}

/** Each row of an array gets a line. */
export function plainMaths(tex: string): string {
  const tokens = tex.replace(/\s+/g, ' ').match(/\\[a-z]+|\\.|./gisu) ?? [];
  if (tokens.length > MAX_TOKENS) return tex;
  return new Formula(tokens.reverse())
    .until()
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}
