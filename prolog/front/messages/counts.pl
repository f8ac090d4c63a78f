:- encoding(utf8).
:- module(prosa_message_counts,
          [ count_phrase/4              % +Shape, +Node, +Around0, -Around
          ]).

/** <module> A number in a message, with its determiners and the noun that it counts */

:- use_module('../../context').
:- use_module('../../grammar/agreement').
:- use_module('../../grammar/counts').
:- use_module('../../morphology').
:- use_module('../../tree').
:- use_module(followers).
:- use_module(forms).
:- use_module(negation).
:- use_module(nodes).
:- use_module(words).

%!  count_phrase(+Shape, +Node, +Around0, -Around) is semidet.
%   As field_phrase/4, for a number, or for text in its place. Only a word such as *várias* then
%   changes the noun.
count_phrase(phrase(Kind, agr(_, _, Own), _), Node, Before-After, [Node|Before]-After) :-
    field(Node, Field, _),
    \+ ( Before = [Article|_], linked(Article, Field, determiner), written_in(sing, Article) ),
    modifiers(After, _, [Noun|_]),
    linked(Noun, Field, noun),
    (   Kind == quantifier
    ->  Number = Own
    ;   Kind \== person, attribute(Noun, one_gender), Number = written
    ),
    agreement(Node, agr(3, written, Number)).
count_phrase(number(Number, Traits), Node, Before-After0, Around) :-
    in_words_too(After0, Aside, After1),
    (   \+ ( After1 = [Sign|_], written_word(Sign, Word), memberchk(Word, [º, ª]) ),
        counted(Node, Traits, Before, After1, Noun, After)
    ->  count(count(Node, Aside, Number, Traits), Noun, Before-After, Around)
    ;   agreement(Node, agr(3, written, written)),
        label(Traits, After1, Text),
        numerals(Text, [Node|Aside], Numerals),
        append(Numerals, Before, Passed),
        Around = Passed-After1
    ).

% 2 *(duas)* parcelas
in_words_too([Opening, Again, Closing|After], [Opening, Again, Closing], After) :-
    attribute(Again, link(repeats)), field(Again, _, number(_, _)), lemma(Closing, ')'),
    !.
in_words_too(After, [], After).

% Numerals is backwards, as the text before a field is.
numerals(Text, Nodes, Numerals) :-
    foldl(numeral(Text), Nodes, [], Numerals).

numeral(Text, Node0, Before, [Node|Before]) :-
    ( with_text(Text, Node0, Node) -> true ; Node = Node0 ).

% *Pedido 12345* keeps its digits, but *1.500 km* is a quantity, though nothing agrees with it.
label(Traits, [Next|_], Text) :-
    lemma(Next, Word),
    (   tag(Next, x), \+ attribute(Next, gap([])),
        (   unit_symbol(Word) -> Gender = masc
        ;   memberchk(words, Traits), written_features(noun, Word, Gender, _)
        )
    ->  Text = count(Gender)
    ;   Text = whole
    ).

%   counted(+Node, +Traits, +Before, +After0, -Noun, -After)
%   Noun is field(Modifiers, Node, Later), `word` or, for *faltam 3*, `none`. After lacks a *de*
%   that was written for *milhões*.
counted(Node, Traits, Before, [De|After0], Noun, After) :-
    lemma(De, de), tag(De, adp),
    field(Node, Field, _),
    After0 = [Next|_],
    (   linked(Next, Field, noun)
    ;   ( memberchk(quantity, Traits) ; memberchk(noun, Traits) ),
        field(Next, _, phrase(noun, _, plain))
    ),
    dropped(De, After0, Shorter),
    counted(Node, Traits, Before, Shorter, Noun, After),
    !.
counted(Node, Traits, Before, After, field(Modifiers, Noun, Later), After) :-
    \+ ( \+ memberchk(count, Traits), Before = [Label|_], tag(Label, x),
         lemma(Label, Name), known(label_noun(Name)) ),
    After = [Next|_], \+ attribute(Next, gap([])),
    modifiers(After, Modifiers, [Noun|Later]),
    field(Noun, Other, phrase(Kind, _, _)),
    memberchk(Kind, [noun, name]),
    field(Node, Field, _),
    forall(member(Word, Modifiers), ( linked_to(Field, Word) ; linked_to(Other, Word) )),
    !.
counted(Node, _, _, After, word, After) :-
    field(Node, Field, _),
    After = [Next|_],
    ( linked(Next, Field, noun) ; modifier(Next), linked_to(Field, Next) ; scale(Next, _, _) ),
    !.
counted(Node, Traits, Before, After, none, After) :-
    field(Node, Field, _),
    attribute(Node, followers(Words)),
    \+ ( Before = [Article|_], linked(Article, Field, determiner),             % o 12345; os 1
         ( written_in(sing, Article) ; memberchk(one, Traits) ) ),
    (   memberchk(quantity, Traits)
    ;   memberchk(count, Traits), Words \== []
    ;   between(1, 3, Back), nth1(Back, Before, Verb), linked(Verb, Field, verb)
    ;   member(Word, Words), written_in(plur, Word)                             % not: 2026 foi bom
    ),
    !.

% *novos*, *primeiros* and *outros* may stand between a count and its noun.
modifiers([Node|Nodes], [Node|Modifiers], Rest) :-
    modifier(Node),
    !,
    modifiers(Nodes, Modifiers, Rest).
modifiers(Rest, [], Rest).

modifier(Node) :-
    linked(Node, _, Class),
    ( Class == adjective ; Class == determiner, \+ ( kind_of(Node, Kind), Kind \== inner ) ).

scale(Node, Singular, Plural) :-
    \+ field(Node, _, _),
    lemma(Node, Word),
    any_fact(scale(_, Singular, Plural)),
    memberchk(Word, [Singular, Plural]),
    !.

count(count(Node, Aside, Counted, Traits), Noun, Before0-After0, Before-After) :-
    ( memberchk(none, Traits) -> Own = sing ; Own = Counted ),
    scale_word(After0, Own, Number, After1),
    noun(Noun, Node, Number, Fields, Gender, After1, After2),
    lead(Before0, Fields, Written, Rest),
    with_article(Written, Node, Lead),
    (   memberchk(none, Traits)
    ->  added(nenhum, link(none, determiner), Node, Plain),
        agreeing(agr(3, Gender, sing), [Plain]),
        attribute(Node, gap(Gap)),
        with_attribute(gap(Gap), Plain, None),
        without_determiners(Lead, [None|After2], After),
        negated(Rest, None, Node, Before)
    ;   memberchk(one, Traits), Number == sing, Noun \== none,
        After2 = [Next|_], \+ attribute(Next, gap([])),
        member(Word, Lead), lemma(Word, Lemma), implies_one(Lemma)
    ->  reverse([Node|Aside], Numerals),
        foldl(dropped, Numerals, After2, Bare),
        append(Lead, Bare, Phrase),
        (   Phrase = [All|Others], kind_of(All, total)
        ->  dropped(All, Others, After)
        ;   After = Phrase
        ),
        Before = Rest
    ;   determiners_of_count(Traits, Gender, Number, Lead),
        numerals(count(Gender), [Node|Aside], Numerals),
        reverse(Lead, Reversed),
        append([Numerals, Reversed, Rest], Before),
        (   memberchk(noun, Traits), Noun \== none
        ->  added(de, frozen, Node, De), After = [De|After2]
        ;   After = After2
        )
    ).

% In *1 milhão de pessoas*, only the word *milhão* is singular.
scale_word([Node0|After], Own, plur, [Node|After]) :-
    scale(Node0, Singular, Plural),
    !,
    (   attribute(Node0, link(frozen))
    ->  Node = Node0
    ;   ( Own == sing -> Form = Singular ; Form = Plural ),
        maplist(attribute(Node0), [gap(Gap), look(Look)]),
        new_node(Form, x, [], [gap(Gap), look(Look)], [], Node)
    ).
scale_word(After, Number, Number, After).

% noun(+Noun, +Count, +Number, -Fields, -Gender, +After0, -After): Gender is that of the numeral.
noun(field(Modifiers, Noun, Later), Count, Number, [Field, Other], Gender, _, After) :-
    !,
    field(Count, Field, _),
    field(Noun, Other, phrase(_, agr(_, Own, _), _)),
    agreement(Count, agr(3, Own, Number)),
    agreement(Noun, agr(3, Own, Number)),
    ( memberchk(Own, [masc, fem]) -> Gender = Own ; shown_gender(Noun, Gender) ),
    ( attribute(Noun, link(frozen)) -> Text = whole ; Text = counted(Number) ),
    with_text(Text, Noun, Counted),
    append(Modifiers, [Counted|Later], After).
noun(_, Count, Number, [Field], Gender, After, After) :-
    field(Count, Field, _),
    agreement(Count, agr(3, written, Number)),
    shown_gender(Count, Gender).

% todas *as* 2 categorias
with_article([All], Count, [All, Article]) :-
    kind_of(All, total),
    linked(All, Field, _),
    attribute(All, written(_, Gender, plur)),
    !,
    inflect(o, det, [gender(Gender), number(plur)], Word),
    added(Word, link(Field, determiner), Count, Article).
with_article(Lead, _, Lead).

% The writer may have had millions in mind, or not: *os 2 milhões de pessoas*, *as 500 pessoas*.
determiners_of_count(Traits, Gender, Number, Lead) :-
    (   ( memberchk(millions, Traits), once(known(scale(6, _, Scale)))
        ; memberchk(quantity, Traits), Scale = '' )
    ->  atomic_list_concat([x, Scale], ' ', Text),
        new_node(Text, num, [], [frozen(yes)], [], Numeral),
        relation(Numeral, nummod),
        exclude(is_participle, Lead, Own),
        maplist(with_relation(det), Own, Determiners),
        new_node('', noun, [gender(Gender), number(Number)], [], [Numeral|Determiners], Noun),
        agree(Noun)
    ;   true
    ).
