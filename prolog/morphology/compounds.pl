:- encoding(utf8).
:- module(prosa_compounds, [parts/3, simple/2, opening_state/2]).

/** <module> Which parts of a compound inflect

A part is head(Word), the noun or adjective that the whole is named after; agreeing(Word), an
adjective that follows the head's gender and number; numbered(Word), a noun that shows the number
of the whole but not its gender (guarda-chuvas); or fixed(Text).
*/

:- use_module('../context', [known/1]).
:- use_module(letters).
:- use_module(modifiers).
:- use_module(noun_genders).
:- use_module(plurals).
:- use_module(readings).
:- use_module(respelling).

%!  parts(+Tag, +Text, -Parts) is det.
%   Joined, the parts give Text again. At most one is a head, and it may have hyphens if Text
%   has spaces.
parts(Tag, Text, Parts) :-
    (   separator(Tag, Separator),
        atomic_list_concat(Words, Separator, Text),
        Words = [_, _|_]
    ->  maplist(plain_word, Words, Plain),
        once(roles(Tag, Separator, Plain, Leading)),
        same_length(Leading, Opening),
        append(Opening, Modifiers, Words),
        last(Opening, Head),
        modifier_roles(Tag, Head, Modifiers, Following),
        append(Leading, Following, Roles),
        joined(Roles, Words, Separator, Parts)
    ;   Parts = [head(Text)]
    ).

%!  simple(+Tag, +Text) is semidet.
%   Text has one part.
simple(Tag, Text) :-
    \+ ( separator(Tag, Separator), sub_atom(Text, _, _, _, Separator) ).

separator(_, ' ').
separator(adj, /).                      % preto/branco
separator(_, -).

plain_word(Written, Word) :-
    bare_word(Written, _, Bare, _),
    respelt(Bare, Word).

joined([Role|Roles], [Written|Words], Separator, Parts) :-
    bare_word(Written, Before, Word, After),
    Part =.. [Role, Word],
    (   Before-After == ''-''
    ->  Parts = [Part|Rest]
    ;   Parts = [fixed(Before), Part, fixed(After)|Rest]
    ),
    (   Words == []
    ->  Rest = []
    ;   Rest = [fixed(Separator)|Others],
        joined(Roles, Words, Separator, Others)
    ).

%!  opening_state(+Words, -State) is semidet.
%   Words open a noun phrase, and reach its head. State is as in state_after/3, or `fixed` if the
%   phrase has no head.
opening_state(Words, State) :-
    maplist(plain_word, Words, Plain),
    \+ maplist(may_precede_head, Plain),
    append(Plain, [more], Longer),
    once(roles(noun, ' ', Longer, Leading)),
    (   same_length(Leading, Opening), append(Opening, Modifiers, Words)
    ->  last(Opening, Head),
        state_after(Head, Modifiers, State)
    ;   State = fixed
    ).

% Any other word that opens a phrase is its head, unless the lexicon lists it with the next.
may_precede_head(Word) :-
    (   ( known(compound_verb(Word)) ; known(compound_prefix(Word)) )
    ;   known(brand(Word)), \+ listed_gender(Word, _)
    ;   Word @< a
    ;   leading_form(Word)
    ),
    !.

% roles(+Tag, +Separator, +Words, -Roles): those of all the words, or of those up to the head.

% mouse pad, porta retrato
roles(noun, ' ', [First, Second|_], [fixed, Role]) :-
    (   ( Noun = Second ; atom_concat(Noun, s, Second) ),
        atomic_list_concat([First, Noun], ' ', Loan),
        known(loanword(Loan))
    ->  Role = head
    ;   known(compound_verb(First)),
        atomic_list_concat([First, Second], -, Hyphenated),
        simple_reading(noun, Hyphenated, Lemma, _, _),
        listed_gender(Lemma, only(_, _))
    ->  Role = numbered
    ).
roles(noun, ' ', [First|_], [head]) :-
    \+ may_precede_head(First).
% Apple iPhone 15; Samsung Galaxy A15, which has no noun
roles(noun, ' ', [First|Words], [fixed|Roles]) :-
    known(brand(First)),
    \+ listed_gender(First, _),
    (   Words = [Second|_], simple_reading(noun, Second, Noun, _, _), listed_gender(Noun, _)
    ->  roles(noun, ' ', Words, Roles)
    ;   all_fixed(Words, Roles)
    ).
% vice-presidente, smart TV; but top feminino
roles(noun, Separator, [First, Second|Words], [fixed|Roles]) :-
    ( known(compound_prefix(First)) ; First == '' ; atom_number(First, _) ),
    \+ known(linking_word(Second)),
    \+ ( Separator == ' ', listed_gender(First, _), \+ listed_gender(Second, only(_, _)) ),
    roles(noun, Separator, [Second|Words], Roles).
% 2ª série
roles(noun, ' ', [First, Second|Words], [Role|Roles]) :-
    ordinal_gender(First, _),
    \+ known(linking_word(Second)),
    ( ends_in(First, [º, ª, ºs, ªs]) -> Role = agreeing ; Role = fixed ),
    roles(noun, ' ', [Second|Words], Roles).
% guarda-chuva, but not guarda-civil
roles(noun, -, [First, Second|Words], Roles) :-
    known(compound_verb(First)),
    \+ ( listed_gender(First, _), ( known(linking_word(Second)) ; is_adjective(Second) ) ),
    last_only([First, Second|Words], numbered, Roles).
% norte-americano, são-paulino
roles(noun, -, Words, Roles) :-
    last(Words, Last),
    simple_reading(adj, Last, Adjective, _, _),
    known_ending(Adjective, native_suffix(_)),
    \+ listed_gender(Adjective, only(_, _)),
    \+ ( member(Word, Words), known(linking_word(Word)) ),
    last_only(Words, head, Roles).
% segunda-feira, pequena empresa
roles(noun, Separator, [First, Second|Words], [agreeing|Roles]) :-
    leading_form(First),
    \+ known(linking_word(Second)),
    \+ ( Separator == ' ', simple_reading(noun, First, Noun, _, _), listed_gender(Noun, _),
         \+ qualifies(Noun, Second)
       ),
    roles(noun, Separator, [Second|Words], Roles).
% check-in, tique-taque, ítalo-brasileiro
roles(noun, -, [First, Second], Roles) :-
    simple_reading(noun, First, Noun, _, _),
    \+ listed_gender(Noun, _),
    (   ( foreign(First) ; foreign(Second) ; First == Second )
    ->  Roles = [fixed, numbered]
    ;   ends_in(First, [o]), \+ ends_in(First, [ão]), is_adjective(Second)
    ->  Roles = [fixed, head]
    ).
% cabo USB preto, tênis de corrida, palavra-chave, obra-prima
roles(noun, _, _, [head]).
% preto e branco, preto/branco
roles(adj, Separator, [First|Words], [head]) :-
    ( Separator == (/) ; member(Word, Words), known(joins_adjectives(Word)) ),
    ( is_adjective(First) ; known(colour_noun(First)) ),
    \+ ( Words = [Shade|_], known(shade(Shade)) ),
    Separator \== (-).
% verde-oliva, azul-marinho
roles(adj, _, [First|Words], Roles) :-
    known(colour(First)),
    last(Words, Last),
    \+ ( simple_reading(adj, Last, Shade, _, _), known(colour(Shade)) ),
    all_fixed([First|Words], Roles).
% cor-de-rosa, sem-terra, de luxo
roles(adj, _, Words, Roles) :-
    member(Word, Words),
    known(linking_word(Word)),
    (   Words = [First|Rest], First \== Word, is_adjective(First)
    ->  Roles = [head|Fixed],
        all_fixed(Rest, Fixed)
    ;   all_fixed(Words, Roles)
    ).
% vigésimo terceiro
roles(adj, ' ', [First|_], [head]) :-
    is_adjective(First),
    \+ known(compound_prefix(First)).
% luso-brasileiro, pré-pago, azul-claro
roles(adj, _, Words, Roles) :-
    last(Words, Last),
    (   ( foreign(Last) ; listed_gender(Last, only(_, _)), \+ is_adjective(Last) )
    ->  all_fixed(Words, Roles)         % pós-guerra, on-line
    ;   last_only(Words, head, Roles)
    ).

% Meia is an adjective in meia hora, and a noun in meia branca and Meia Cano Longo.
qualifies(Adjective, Noun) :-
    \+ is_adjective(Noun),
    common_word(Noun),
    simple_reading(noun, Noun, _, Reading, _),
    (   Reading =.. [_, Gender, _]
    ->  ( ends_in(Adjective, [a]) -> Gender == fem ; Gender == masc )
    ;   true
    ).

all_fixed(Words, Roles) :-
    maplist(fixed, Words, Roles).

fixed(_, fixed).

last_only([_|Words], Role, Roles) :-
    all_fixed(Words, Fixed),
    append(Fixed, [Role], Roles).
