:- encoding(utf8).
:- module(prosa_message_heads,
          [ head_word/2,                % +Word-Specs, -Head
            later_word/2,               % +Word-Expected, -Later
            next_state/2                % +Traits-State, -Step
          ]).

/** <module> Reading a name or a product's title word by word

In real data nearly every title is new, but its words are not. Most take their shape from their
first word, and the later words only follow it. Each predicate here is given one word, or its traits
alone, so Python may keep the answer. It is `whole` if the text must be read all together.
*/

:- use_module('../../context').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../morphology/compounds').
:- use_module('../../morphology/first_names').
:- use_module('../../morphology/modifiers').
:- use_module('../../morphology/name_genders').
:- use_module('../../morphology/name_parts').
:- use_module('../../morphology/respelling').
:- use_module('../../morphology/text_values').
:- use_module('../../text').
:- use_module(texts).
:- use_module(words, [determiner_form/4]).

%!  head_word(+Word-Specs, -Head) is det.
%   Head is [Shape, Texts, State, Expected, Partners]. A text that is not 0 goes on with the later
%   words, of which those that agree change their number. Partners are the keys of the later words
%   that could make the text one that the lexicon lists.
head_word(Word-Specs, [text(Shape), Texts, text(State), Expected, Partners]) :-
    bare_word(Word, '', _, ''),
    memo(listed_openings(Listed)),
    head_shape(Word, Specs, Shape, Texts),
    first_state(Shape, Word, Specs, Texts, State),
    !,
    state_expects(State, Expected),
    ( State == name -> Lemma = Word ; noun_reading(Word, Lemma, _, _) ),
    findall(Partner, ( member(Form, [Word, Lemma]), key_words(Form, [Key|_]),
                       get_assoc(Key, Listed, Own), member(Partner, Own) ), Partners).
head_word(_, whole).

first_state(phrase(person, _, _), Word, Specs, _, name) :-
    opens_name(Word, Specs).
first_state(phrase(noun, agr(_, Gender, Number), _), Word, Specs, Texts, noun(Shown, State)) :-
    opens_noun(Word, Specs),
    respelt(Word, Plain),
    \+ may_precede_head(Plain),
    after_head(noun, Word, State),
    (   ( Texts = [_, _, 0, 0] ; stated_feature(Specs) )
    ->  Shown = none
    ;   Shown = Gender-Number
    ).

state_expects(name, name).
state_expects(noun(_, State), Expected) :- expected(State, Expected).

%!  later_word(+Word-Expected, -Later) is det.
%   Later is [Traits, Key, Other], where Other is the word in its other number, should it agree.
later_word(Word-Expected, [text(Traits), Key, Other]) :-
    key_words(Word, Keys),
    ( last(Keys, Last) -> partner_key(Last, Key) ; Key = '' ),
    (   tells_kind(Word, Keys)
    ->  Traits = whole, Other = Word
    ;   Expected == name
    ->  ( ( Word == e ; ends_with(Word, ',') ) -> Traits = whole ; Traits = [] ),
        Other = Word
    ;   word_traits(Expected, Word, Own),
        ( memberchk(describes, Own), determiner_form(Word, _, _, _) -> Traits = whole  % e *meias*
        ; Traits = Own ),
        ( Expected == any, once(shown(Own, _)) -> other_number(Word, Other) ; Other = Word )
    ).

tells_kind(Word, Keys) :-
    (   member(Key, Keys), known(name_tail(Key, _))
    ;   append(_, Tail, Keys), spell_legal_form(Tail)
    ;   lower(Word, Lower), known(closing_abbreviation(Lower))
    ),
    !.

other_number(Written, Other) :-
    bare_word(Written, Before, Word, After),
    adjective_reading(Word, Lemma, Gender, Number),
    (   Number \== form(plur)
    ->  inflect(Word, adj, [number(plur)], Form)
    ;   Gender = only(fem, form)
    ->  inflect(Lemma, adj, [gender(fem)], Form)
    ;   Form = Lemma
    ),
    atomic_list_concat([Before, Form, After], Other).

%!  next_state(+Traits-State, -Step) is det.
%   Step is [Role, State, Expected], as in modifier_role/4. An adjective that shows more than its
%   head does (*dentista aposentada*, *tênis brancos*) has the text read whole, as has an *e* that
%   may join two nouns.
next_state([]-name, [fixed, text(name), name]) :-
    !.
next_state(Traits-noun(Head, State0), [Role, text(noun(Head, State)), Expected]) :-
    Traits \== whole,
    \+ ( State0 = state(_, _, describes-_), \+ memberchk(describes, Traits) ),
    modifier_role(Traits, Role, State0, State),
    ( Role == agreeing -> once(shown(Traits, Shown)), confirms(Shown, Head) ; true ),
    !,
    expected(State, Expected).
next_state(_, whole).

shown(Traits, Shown) :- memberchk(adjective(_, Shown, _), Traits).
shown(Traits, unknown-unknown) :- memberchk(person, Traits).

confirms(Gender-Number, HeadGender-HeadNumber) :-
    memberchk(Gender, [any, HeadGender]),
    memberchk(Number, [any, HeadNumber]).

% By the first word of each listed phrase, the keys of the last. Fails if a user's rules or
% dictionaries could list more.
listed_openings(Listed) :-
    \+ setting(dictionary(_)),
    realiser(Module),
    \+ ( listing(Fact, _), current_predicate(_, Module:Fact),
         clause(Module:Fact, Body), Body \== true ),
    findall(First-Partner,
            ( listing(Fact, Phrase), any_fact(Fact), \+ simple(noun, Phrase),
              key_words(Phrase, [First|Keys]), last(Keys, Last), partner_key(Last, Partner) ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Listed).

listing(Fact, Phrase) :-
    member(Fact, [ noun(Phrase, _), feminine(Phrase, _), plural(Phrase, _), plural(_, Phrase),
                   invariable(Phrase), plural_only(Phrase), loanword(Phrase), acronym(Phrase, _),
                   proper_name(Phrase, _), organisation(Phrase, _), place(Phrase, _, _, _) ]).

% Its start is the same in the singular and the plural.
partner_key(Word, Key) :-
    ( sub_atom(Word, 0, 3, _, Start) -> Key = Start ; Key = Word ).
