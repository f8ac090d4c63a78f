:- encoding(utf8).
:- module(prosa_roles,
          [ role/2,                     % +Part, ?Role
            group/2,                    % +Part, ?Group
            role_group/2,               % ?Role, ?Group
            head/1,                     % +Part
            determiner/1,               % +Part
            adjective/1,                % +Part
            prepositional/1,            % +Part
            adverb/1,                   % +Part
            lemma/2,                    % +Part, ?Lemma
            tag/2                       % +Part, ?Tag
          ]).

/** <module> The roles that the parts of a phrase play, and the tests that ordering rules use

A part is the head of a phrase or one of its dependents, as part(Role, Ranks, Word). template.pl has
the roles, and tree.pl explains ranks. Only a user's rules see a Word: word(Lemma, Tag, Opening),
where Opening is `preposition` or `none`.
*/

:- use_module(template).

%!  role_group(?Role, ?Group) is nondet.
%   A role that no group lists is in the `frame`.
term_expansion(groups(Groups), Clauses) :-
    findall(role_group(Role, Group),
            ( slot_number(Role, _),
              ( member(Group-Roles, Groups), memberchk(Role, Roles) -> true ; Group = frame ) ),
            Clauses).

groups([ edge-[ opening, conjunction, subordinator, focus, preposition, prelude, relative_word,
                conjunct, shared_modifier, opening_quote, subject_quote, early_quote, closing_quote,
                correlative, separator, sequel, closing, inner_preposition, proclitic, enclitic ],
         final-[final],
         subject-[subject],
         verbal-[early_adverb, negation, auxiliary, manner, verb, adverb, free_adverb],
         object-[object, predicate, oblique_object],
         determiner-[predeterminer, article, possessive, postdeterminer],
         nominal-[ numeral, ordinal, stated_before, usually_before, head, second_noun, classifying,
                   origin, colour, quality, stated_after, late_determiner, name, de_phrase,
                   late_name, other_phrase, loose_word ]
       ]).

%!  role(+Part, ?Role) is semidet.
role(part(Role, _, _), Role).

%!  group(+Part, ?Group) is semidet.
%   Part is a `determiner`, `nominal`, `subject`, `verbal`, `object` or `final` part of the
%   Agent-Action-Patient template, or lies outside it, at the `edge` or in the `frame`.
group(part(Role, _, _), Group) :-
    role_group(Role, Group).

%!  head(+Part) is semidet.
head(part(Role, _, _)) :-
    memberchk(Role, [head, verb]).

%!  determiner(+Part) is semidet.
determiner(Part) :-
    group(Part, determiner).

%!  adjective(+Part) is semidet.
adjective(Part) :-
    role(Part, Role),
    (   memberchk(Role, [ordinal, stated_before, usually_before, classifying, origin, colour,
                         quality, stated_after, long_adjective])
    ->  true
    ;   dependent_word(Part, word(_, adj, none))
    ).

%!  prepositional(+Part) is semidet.
prepositional(Part) :-
    role(Part, Role),
    (   memberchk(Role, [de_phrase, other_phrase])
    ->  true
    ;   dependent_word(Part, word(_, _, preposition))
    ).

%!  adverb(+Part) is semidet.
adverb(Part) :-
    role(Part, Role),
    (   memberchk(Role, [early_adverb, negation, manner, adverb, free_adverb])
    ->  true
    ;   dependent_word(Part, word(_, adv, none))
    ).

dependent_word(Part, Word) :-
    Part = part(_, _, Word),
    \+ head(Part).

%!  lemma(+Part, ?Lemma) is semidet.
%   Lemma is that of the word that heads Part.
lemma(part(_, _, word(Lemma, _, _)), Lemma).

%!  tag(+Part, ?Tag) is semidet.
%   Tag is that of the word that heads Part: noun, propn, adj, verb and so on.
tag(part(_, _, word(_, Tag, _)), Tag).
