:- encoding(utf8).
:- module(prosa_title_modifiers,
          [ modifier_roles/4,           % +Tag, +Head, +Words, -Roles
            state_after/3,              % +Head, +Words, -State
            expected/2,                 % +State, -Expected
            word_traits/3,              % +Expected, +Word, -Traits
            modifier_role/4,            % +Traits, -Role, +State0, -State
            leading_form/1,             % +Word
            bare_word/4                 % +Written, -Before, -Word, -After
          ]).

/** <module> Which words after a head agree with it, in a phrase or a catalogue title

Brands, models and nouns used as modifiers never do. An adjective does, unless it belongs to a noun
in between: Leggings Cintura Alta Pretas, pacotes de feijão preto, fones sem fio pretos.

The rivals of the head are the nouns passed so far that could claim an adjective. Each is
rival(Claim, Agreement), and claims `any` adjective that agrees with it, or only `some`: not those
that describe a whole product, such as its colour. A brand claims those that may name a `model`.

The rules see a word's traits and never the word, so one answer serves all words that are alike.
*/

:- use_module('../context', [known/1, any_fact/1]).
:- use_module('../index', [indexed/3]).
:- use_module('../memo', [memo/1]).
:- use_module('../text', [lower/2]).
:- use_module(counts).
:- use_module(feminines).
:- use_module(letters).
:- use_module(noun_genders).
:- use_module(plurals).
:- use_module(readings).
:- use_module(respelling).

%!  modifier_roles(+Tag, +Head, +Words, -Roles) is det.
%   The role of each of Words, as written, is `agreeing` or `fixed`.
modifier_roles(_, _, [], []) :-
    !.
modifier_roles(Tag, Head, Words, Roles) :-
    memo(after_head(Tag, Head, State)),
    foldl(with_role, Words, []-State, Reversed-_),
    reverse(Reversed, Roles).

%!  state_after(+Head, +Words, -State) is det.
%   The state of modifier_role/4 after a noun and some of its modifiers.
state_after(Head, Words, State) :-
    after_head(noun, Head, First),
    foldl(with_role, Words, []-First, _-State).

with_role(Word, Earlier-State0, Roles-State) :-
    expected(State0, Expected),
    memo(word_traits(Expected, Word, Traits)),
    modifier_role(Traits, Role, State0, State),
    (   Role == compound
    ->  Earlier = [_|Others], Roles = [fixed, fixed|Others]
    ;   Roles = [Role|Earlier]
    ).

%!  bare_word(+Written, -Before, -Word, -After) is det.
%   Before and After are the punctuation around Word.
bare_word(Written, Before, Word, After) :-
    (   split_string(Written, "", ",;:()[]\"“”*!", [Bare]),
        Bare \== "",
        sub_atom(Written, Start, _, End, Bare)
    ->  atom_string(Word, Bare),
        sub_atom(Written, 0, Start, _, Before),
        sub_atom(Written, _, End, 0, After)
    ;   Before-Word-After = ''-Written-''
    ).

%!  leading_form(+Word) is semidet.
%   Word is a form of an adjective that usually stands before its noun.
leading_form(Word) :-
    indexed(leading_adjective, Word, _).

leading_adjective(Form, Lemma) :-
    any_fact(leading_adjective(Lemma)),
    feminine_of(Lemma, Feminine),
    member(Singular, [Lemma, Feminine]),
    ( Form = Singular ; plural_of(Singular, Form) ).

% A state is state(Head, Place, Pair). Place is `next` while only adjectives have followed the
% head, and then after(Rivals), within(Rivals) a prepositional phrase, or opening(Rivals) one.
% Pair is `none`, or Trait-Place if the last word goes with a next one that has Trait.
after_head(Tag, Written, state(head(Tag, Agreement, Traits), next, none)) :-
    bare_word(Written, _, Bare, _),
    respelt(Bare, Word),
    ( Tag == adj -> Agreement = any-any ; agreement(Word, Agreement) ),
    findall(Trait, head_trait(Word, Trait), Traits).

head_trait(Word, person) :- for_people(Word).
head_trait(Word, model(Model)) :- indexed(has_model, Word, Models), member(Model, Models).

has_model(Product, Model) :-
    any_fact(model_of(Model, Products)),
    member(Product, Products).

%!  expected(+State, -Expected) is det.
%   A `noun` after a preposition, or else `any` word.
expected(state(_, Place, Pair), Expected) :-
    ( Place = opening(_), Pair == none -> Expected = noun ; Expected = any ).

%!  modifier_role(+Traits, -Role, +State0, -State) is det.
%   Role is `agreeing`, `fixed`, or `compound` if this word and the last are fixed together.
modifier_role(Traits, Role, state(Head, Place0, Pair), State) :-
    (   Pair = Trait-Place, memberchk(Trait, Traits)
    ->  (   Trait == describes
        ->  modifier_role(Traits, Role, state(Head, Place, none), State)
        ;   Role = compound, State = state(Head, Place, none)
        )
    ;   once(step(Traits, Head, Place0, Role, Place)),
        once(pair(Traits, Place0, Next)),
        State = state(Head, Place, Next)
    ).

pair(Traits, Place, describes-Place) :-                         % preta e branca
    memberchk(joins, Traits).
pair(Traits, Place, Second-Next) :-                             % azul marinho, dupla face
    member(First-Second, [colour-shade, leading-measure]),
    memberchk(First, Traits),
    passed(Place, [], Next).
pair(_, _, none).

step(Traits, head(Tag, _, _), Place, fixed, opening(Rivals)) :-
    memberchk(links(Link), Traits),
    (   ( Tag == adj ; Link == clause )
    ->  Rivals = [rival(any, any-any)]
    ;   ( Place = within(Rivals) ; Place = opening(Rivals) ; Rivals = [] )
    ).
step(Traits, head(_, Agreement, Own), Place, Role, Next) :-
    Place \= opening(_),
    memberchk(adjective(Case, Shown, Claims), Traits),
    \+ ( memberchk(model(Model), Traits), memberchk(model(Model), Own) ),
    ( memberchk(title, Traits) -> memberchk(person, Own) ; true ),
    (   agrees(Case, Shown, Claims, Agreement, Place)
    ->  Role = agreeing,
        ( Place == next -> Next = next ; Next = after([]) )
    ;   Role = fixed,
        satisfied(Place, Next)
    ).
step(Traits, head(noun, _, Own), next, agreeing, next) :-       % professor doutor
    memberchk(person, Own),
    memberchk(person, Traits).
step(Traits, _, Place, fixed, Next) :-
    (   memberchk(noun(Agreement, Hold), Traits)
    ->  rival(Traits, Agreement, Hold, Place, Rival), Rivals = [Rival]
    ;   memberchk(brand, Traits)
    ->  Rivals = [rival(model, any-any)]
    ;   Rivals = []
    ),
    passed(Place, Rivals, Next).

passed(next, New, after(New)).
passed(after(_), New, after(New)).
passed(opening(Old), New, within(Rivals)) :- ord_union(New, Old, Rivals).
passed(within(Old), New, within(Rivals)) :- ord_union(New, Old, Rivals).

% A noun that has had its adjective leaves the colour to the head: Luz Branca Preta.
satisfied(after([rival(any, Agreement)]), after([rival(some, Agreement)])) :- !.
satisfied(Place, Place).

rival(Traits, Own-Number, Hold, Place, rival(Claim, Gender-Number)) :-
    ( Place = after(_), Own == any, memberchk(person, Traits) -> Gender = masc ; Gender = Own ),
    (   Hold \== keeps, ( Place = after(_) ; Place == next ; Hold == yields )
    ->  Claim = some
    ;   Claim = any
    ).

agrees(Case, Gender-Number, Claims, Head, Place) :-
    (   Place-Case == next-lower        % it may be in its dictionary form: mochila vermelho
    ->  alike(any-Number, Head)
    ;   alike(Gender-Number, Head),
        \+ ( Place =.. [_, Rivals], member(rival(Claim, Agreement), Rivals),
             alike(Gender-Number, Agreement), memberchk(Claim, Claims) )
    ).

% A gender or number is `any` where the word does not show it.
alike(Gender1-Number1, Gender2-Number2) :-
    ( Gender1 == Gender2 ; Gender1 == any ; Gender2 == any ),
    ( Number1 == Number2 ; Number1 == any ; Number2 == any ),
    !.

%!  word_traits(+Expected, +Word, -Traits) is det.
%   A word with a figure in it is a model or a size, whatever else it says. A number may count the
%   next word: *kit 3 pares*.
word_traits(Expected, Written, Traits) :-
    bare_word(Written, _, Bare, _),
    ( lower(Bare, Bare) -> Case = lower ; Case = capital ),
    (   split_string(Bare, "0123456789", "", [_, _|_])
    ->  (   Case == capital -> Traits = [brand]
        ;   split_string(Written, "", "0123456789", [""]) -> Traits = [noun(any-plur, yields)]
        ;   Traits = []
        )
    ;   respelt(Bare, Word),
        phrase(traits(Expected, Word, Case), Traits)
    ).

traits(Expected, Word, Case) -->
    ( { known(joins_adjectives(Word)) } -> [joins] ; [] ),
    (   { known(linking_word(Word)) ; known(determiner(o, Articles)), memberchk(Word, Articles) }
    ->  ( { Word == que } -> [links(clause)] ; [links(phrase)] )
    ;   ( { known(colour(Word)) } -> [colour] ; [] ),
        ( { known(shade(Word)) ; known(colour_noun(Word)) } -> [shade] ; [] ),
        ( { known(measure_noun(Word)) } -> [measure] ; [] ),
        ( { for_people(Word), \+ foreign(Word) } -> [person] ; [] ),
        ( { leading_form(Word) } -> [leading] ; [] ),
        (   { Expected == any, describes(Word) }
        ->  [describes], describing(Word, Case)
        ;   naming(Expected, Word, Case)
        )
    ).

describing(Word, Case) -->
    (   { \+ known(brand(Word)),
          ( known(compound_prefix(Word)) -> known(adjective(Word, common)) ; true ),    % extras
          \+ ( Case == capital, coined(Word) ) }
    ->  { last_piece(Word, Last),
          shown(Last, Lemma, Shown),
          findall(Claim, claims(Claim, Lemma), Claims) },
        [adjective(Case, Shown, Claims)],
        (   { for_people(Word), seldom_adjective(Word) }
        ->  [title], naming(any, Word, Case)
        ;   { known(model_of(Word, _)) }
        ->  [model(Word)], naming(any, Word, Case)
        ;   []
        )
    ;   naming(any, Word, Case)
    ).

naming(Expected, Word, Case) -->
    (   { takes_adjectives(Expected, Word) }
    ->  { agreement(Word, Agreement),
          (   known(keeps_adjective(Word)) -> Hold = keeps
          ;   known(yields_adjective(Word)) -> Hold = yields
          ;   Hold = usual
          ) },
        [noun(Agreement, Hold)]
    ;   ( { Case == capital, \+ common_word(Word) } -> [brand] ; [] )
    ).

takes_adjectives(Expected, Word) :-
    \+ known(takes_no_adjective(Word)),
    \+ atom_length(Word, 1),                                                        % tipo C
    (   Expected == noun
    ->  \+ ( infinitive_form(Word), count(Word, verb, Verb), count(Word, noun, Noun), Verb > Noun )
    ;   common_noun(Word)
    ).

common_noun(Word) :-
    \+ known(brand(Word)),
    \+ known(colour_noun(Word)),
    ( listed_noun(Word, _) -> true ; count(Word, noun, Count), Count > 2 ),
    \+ foreign(Word).

for_people(Word) :-
    listed_noun(Word, Lemma),
    listed_gender(Lemma, either).

agreement(Word, Gender-Number) :-
    simple_reading(noun, Word, Lemma, Reading, Own),
    ( plain_gender(Reading, Lemma, Plain) -> Gender = Plain ; Gender = any ),
    (   Own = form(plur)
    ->  Number = plur
    ;   plural_of(Word, Word)           % tênis, óculos
    ->  Number = any
    ;   Number = sing
    ).

plain_gender(only(Gender, _), _, Gender).
plain_gender(likely(Gender, counts), _, Gender).
plain_gender(likely(Gender, ending), Lemma, Gender) :-
    ends_in(Lemma, [a, o]),
    \+ foreign(Lemma).

% Cadeiras Presidente
seldom_adjective(Word) :-
    count(Word, adj, Adjective),
    count(Word, noun, Noun),
    Adjective * 20 < Noun.

describes(Word) :-
    last_piece(Word, Last),
    is_adjective(Last).

last_piece(Word, Last) :-
    split_string(Word, "-/", "", Pieces),
    last(Pieces, Piece),
    atom_string(Last, Piece).

% A brand may end as adjectives do (Mondial, Suvinil), but no text has it as one.
coined(Word) :-
    simple_reading(adj, Word, Lemma, _, _),
    \+ known(adjective(Lemma, _)),
    known_ending(Lemma, Stem, brand_ending(_)),
    atom_length(Stem, Length), Length < 7,
    count(Word, adj, 0),
    count(Lemma, adj, 0),
    !.

shown(Adjective, Lemma, Gender-Number) :-
    simple_reading(adj, Adjective, Lemma, Reading, Own),
    (   Reading = only(fem, _) -> Gender = fem
    ;   feminine_of(Lemma, Lemma) -> Gender = any
    ;   Gender = masc
    ),
    (   Own = form(plur) -> Number = plur
    ;   ends_in(Adjective, [es, is]) -> Number = any
    ;   Number = sing
    ).

claims(any, _).
claims(Claim, Adjective) :-
    \+ describes_product(Adjective),
    (   Claim = some
    ;   feminine_of(Adjective, Adjective), Claim = model        % Colgate Total
    ).

describes_product(Adjective) :-
    (   known(colour(Adjective))
    ;   known(product_adjective(Adjective))
    ;   ends_in(Adjective, [vel, til])
    ),
    !.
